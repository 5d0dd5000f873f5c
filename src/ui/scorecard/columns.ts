/** The columns of the card in view: one for each seat, and then the rival's if there is one. */
import { createMemo, on } from 'solid-js';
import { EMPTY_CARD } from '../../game/card.ts';
import { cardsOf } from '../../match/desk.ts';
import { oncePerPage } from '../context.ts';
import { rivalOf } from '../games/rival.ts';
import { shortNames } from './shortNames.ts';

const SHORT_LENGTHS = [4, 5, 7];

export const columnsOf = oncePerPage((page) => {
  const { board, setup, position } = page.screen;
  const rival = rivalOf(page);
  const seated = createMemo(() => board().game?.players);
  const seatsCards = createMemo(
    on([setup, seated, position], () => {
      const inPlay = cardsOf(board());
      return setup().seats.map((_, seat) => inPlay[seat] ?? EMPTY_CARD);
    }),
  );
  const players = createMemo(() => [setup().seats, rival.player() ?? []].flat());
  const cards = createMemo(() => (rival.player() ? [...seatsCards(), rival.card()] : seatsCards()));
  const colours = createMemo(() => page.preferences.coloursFor(players()));
  /** For each player, from the shortest form to the longest. fittedName.css picks one that fits. */
  const shortForms = createMemo(() => {
    const names = players().map(({ name }) => name ?? page.text().players.unnamed);
    const byLength = SHORT_LENGTHS.map((length) => shortNames(names, length));
    return names.map((_, seat) => byLength.map((cut) => cut[seat]));
  });
  return { players, cards, colours, shortForms };
});
