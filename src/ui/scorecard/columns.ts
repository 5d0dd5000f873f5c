/** The columns of the card in view: one for each seat, and then the rival's if there is one. */
import { createMemo, on } from 'solid-js';
import { EMPTY_CARD } from '../../game/card.ts';
import { cardsOf } from '../../match/desk.ts';
import { oncePerPage } from '../context.ts';
import { rivalOf } from '../games/rival.ts';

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
  return { players, cards };
});
