/** Every seat's card as it stands, and what the dice offer to the seat whose turn it is. */
import { createMemo, on, type Accessor } from 'solid-js';
import { EMPTY_CARD, placements, voidedBy, type Card } from '../../game/card.ts';
import { areThrown } from '../../game/dice.ts';
import type { Box, Rules } from '../../game/rules.ts';
import { cardsOf, isTimedOut } from '../../match/desk.ts';
import type { Page } from '../state/page.ts';

export interface Offer {
  readonly points: number;
  /** What the pair's low box would lose by it. */
  readonly voids: number;
}

export interface Scoresheet {
  readonly rules: Accessor<Rules>;
  /** The seat whose turn it is, or -1. */
  readonly turn: Accessor<number>;
  /** That seat, or after a game the winner's. */
  readonly foremost: Accessor<number>;
  readonly cards: Accessor<readonly Card[]>;
  /** What the dice would score in a box, if they may go there and the player wants to be told. */
  readonly previewOf: (box: Box) => Offer | undefined;
  readonly canChoose: (box: Box) => boolean;
  readonly wasFilledLast: (box: Box, seat: number) => boolean;
}

export function createScoresheet({ dialogs, preferences, view }: Page): Scoresheet {
  const { shown, position, setup, status } = view;
  const rules = createMemo(() => setup().rules);
  const turn = createMemo(() => (position() ? (shown().game?.seat ?? -1) : -1));
  const foremost = createMemo(() => shown().game?.seat ?? 0);
  const players = createMemo(() => shown().game?.players);
  const lastFilled = createMemo(() => shown().game?.lastFilled);

  const cards = createMemo(
    on([setup, players, position], () => {
      const inPlay = cardsOf(shown());
      return setup().seats.map((_, seat) => inPlay[seat] ?? EMPTY_CARD);
    }),
  );

  // After the time-out, a click on a box resumes the game and fills it.
  const isChoosable = createMemo(() => status() === 'running' || isTimedOut(shown()));
  const offers = createMemo(() => {
    const now = isChoosable() && position();
    if (!now || !areThrown(now.dice)) return [];
    return placements(rules(), now.card, now.dice).map((placement) => ({
      ...placement,
      voids: voidedBy(rules(), now.card, placement),
    }));
  });
  const offerIn = (box: Box): Offer | undefined => offers().find((it) => it.box === box);

  return {
    rules,
    turn,
    foremost,
    cards,
    previewOf: (box) => (preferences.settings().preview ? offerIn(box) : undefined),
    canChoose: (box) =>
      (view.isMyMove() || isTimedOut(shown())) &&
      offerIn(box) !== undefined &&
      !dialogs.anyIsOpen(),
    wasFilledLast: (box, seat) => lastFilled()?.seat === seat && lastFilled()?.box === box.id,
  };
}
