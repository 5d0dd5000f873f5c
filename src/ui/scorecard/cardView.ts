/** Every seat's card as it stands, and what the dice offer to the seat whose turn it is. */
import { createMemo } from 'solid-js';
import {
  EMPTY_CARD,
  extraEarnedBy,
  openBoxes,
  placements,
  voidedBy,
  type Card,
} from '../../game/card.ts';
import { areThrown, THROWS } from '../../game/dice.ts';
import { isLower, type Box, type Placement } from '../../game/rules.ts';
import { isTimedOut } from '../../match/desk.ts';
import { memoize } from '../../memoize.ts';
import type { Page } from '../context.ts';
import { rivalOf } from '../games/rival.ts';
import { boxAsked } from '../turn/turn.ts';
import { columnsOf } from './columns.ts';

export interface Offer {
  readonly points: number;
  /** What the pair's low box would lose by it. */
  readonly voids: number;
}

const throwsThatScoreIn = memoize((box: Box) => THROWS.filter((it) => box.score(it) > 0).length);

/**
 * The hardest lower box that these dice score in, to be shown off. Boxes that most throws score in
 * do not count.
 */
const hardestMade = (offers: readonly Placement[]): Box | undefined =>
  offers
    .flatMap(({ box, points }) => (isLower(box) && points > 0 ? box : []))
    .filter((box) => throwsThatScoreIn(box) <= THROWS.length / 2)
    .sort((a, b) => throwsThatScoreIn(a) - throwsThatScoreIn(b))[0];

export type CardView = ReturnType<typeof createCardView>;

export function createCardView(page: Page) {
  const { dialogs, preferences, screen } = page;
  const { board, position, setup, status } = screen;
  const rules = createMemo(() => setup().rules);
  /** The seat whose turn it is, or -1. */
  const turn = createMemo(() => (position() ? (board().game?.seat ?? -1) : -1));
  /** That seat, or after a game the winner's. */
  const shownSeat = createMemo(() => board().game?.seat ?? 0);
  const lastFilled = createMemo(() => board().game?.lastFilled);

  const { players, cards, colours } = columnsOf(page);
  const rival = rivalOf(page);

  // After the time-out, a click on a box resumes the game and fills it.
  const isChoosable = createMemo(() => status() === 'running' || isTimedOut(board()));
  const offers = createMemo(() => {
    const now = isChoosable() && position();
    if (!now || !areThrown(now.dice)) return [];
    return placements(rules(), now.card, now.dice).map((placement) => ({
      ...placement,
      voids: voidedBy(rules(), now.card, placement),
    }));
  });
  /** Real dice that lack their faces may go in any open box. */
  const choosable = createMemo(() => {
    const now = isChoosable() && position();
    if (now && !areThrown(now.dice)) return openBoxes(rules(), now.card);
    return offers().map(({ box }) => box);
  });
  const asked = createMemo(() => boxAsked(page));
  const previewed = createMemo(() => (preferences.settings().preview ? offers() : []));
  const made = createMemo(() => hardestMade(previewed()));
  const extraOffered = createMemo(() => {
    const now = previewed().length > 0 && position();
    return now ? extraEarnedBy(rules(), now.card, now.dice) : 0;
  });

  return {
    rules,
    turn,
    shownSeat,
    players,
    cards,
    colours,
    /** The shown seat's. */
    card: (): Card => cards()[shownSeat()] ?? EMPTY_CARD,
    /** What the dice would score in a box, if they may go there and the player wants to be told. */
    previewOf: (box: Box): Offer | undefined => previewed().find((it) => it.box === box),
    /** The box that the dice have just made, if previews are on. */
    made,
    /** The extra bonus that the dice would earn in any box, if previews are on. */
    extraOffered,
    /** The box whose points the player is asked for. */
    asked,
    canChoose: (box: Box) =>
      screen.whyNoMove() === null && choosable().includes(box) && !dialogs.anyIsOpen(),
    wasFilledLast: (box: Box, seat: number) =>
      seat < setup().seats.length
        ? lastFilled()?.seat === seat && lastFilled()?.box === box.id
        : rival.lastBox() === box.id,
  };
}
