/** The live chance: of winning for every seat or, alone, of a personal best. It names no move. */
import { createMemo, createResource, type Accessor } from 'solid-js';
import { areThrown } from '../../game/dice.ts';
import { cardsOf } from '../../match/desk.ts';
import { withAllWords } from '../state/allWords.ts';
import type { Page } from '../state/page.ts';
import { createPersonalBest } from './personalBest.ts';

interface LiveChances {
  readonly title: Accessor<string>;
  /** The last answer stands until the next is here, so that nothing flickers. */
  readonly rows: Accessor<readonly { readonly name: string; readonly chance: number }[]>;
  readonly whyNone: Accessor<string>;
}

export function createLiveChances(page: Page): LiveChances {
  const { text, session, view, solver } = withAllWords(page);
  const best = createPersonalBest(page);
  const isAlone = (): boolean => view.setup().seats.length === 1;

  const asked = createMemo(
    () => {
      const [desk, position] = [view.shown(), view.position()];
      if (!desk.game || !position) return null;
      const mover = areThrown(position.dice) ? { seat: desk.game.seat, position } : undefined;
      if (!isAlone()) return { cards: cardsOf(desk), mover };
      const toBeat = best();
      return mover && toBeat !== null ? { position, target: toBeat + 1 } : null;
    },
    null,
    { equals: (a, b) => JSON.stringify(a) === JSON.stringify(b) },
  );

  const [answer] = createResource(asked, async (question) => {
    const game = session.current().game?.id;
    const coach = await solver.coachFor(view.setup().rules);
    if (question.cards)
      return { game, chances: await coach.winningChances(question.cards, question.mover) };
    const [move] = await coach.adviseFor(question.position, { target: question.target });
    return { game, chances: move ? [move.chance] : [] };
  });

  const rows = createMemo(() => {
    const known = answer.error ? undefined : answer.latest;
    if (!known || known.game !== session.current().game?.id) return [];
    const nameOf = (seat: number): string =>
      isAlone()
        ? text().chances.above(best() ?? 0)
        : text().players.name(view.setup().seats[seat]?.name ?? '');
    return known.chances.map((chance, seat) => ({ name: nameOf(seat), chance }));
  });

  function whyNone(): string {
    const words = text().chances;
    if (answer.error) return words.failed(page.explain(answer.error));
    if (isAlone() && best() === null) return words.noBest;
    return asked() ? words.working : '';
  }

  return {
    title: () => (isAlone() ? text().chances.ofBest : text().chances.ofWinning),
    rows,
    whyNone,
  };
}
