/** The live chance: of winning for every seat or, alone, of a personal best. It names no move. */
import { createMemo } from 'solid-js';
import { areThrown } from '../../game/dice.ts';
import { cardsOf } from '../../match/desk.ts';
import { isUnaided } from '../../match/eligibility.ts';
import { nameAt } from '../../match/game.ts';
import type { Page } from '../context.ts';
import { coachesOf, createAnswer, createQuestion } from './coaches.ts';
import { createPersonalBest } from './person.ts';

export function createLiveChances(page: Page) {
  const { text, session, screen } = page;
  const best = createPersonalBest(page);
  const isAlone = (): boolean => screen.setup().seats.length === 1;

  /** Why a game alone has no chance of a personal best to show, if it has none. */
  const obstacle = createMemo((): 'cannotBeBest' | 'noBest' | null => {
    if (!isAlone()) return null;
    if (!(screen.board().game?.players.every(isUnaided) ?? true)) return 'cannotBeBest';
    return best() === null ? 'noBest' : null;
  });

  const asked = createQuestion(() => {
    const [desk, position] = [screen.board(), screen.position()];
    if (!desk.game || !position || obstacle()) return null;
    const mover = areThrown(position.dice) ? { seat: desk.game.seat, position } : undefined;
    if (!isAlone()) return { cards: cardsOf(desk), mover };
    return mover ? { position, target: (best() ?? 0) + 1 } : null;
  });

  const answer = createAnswer(asked, async (question) => {
    const game = session.desk().game?.id;
    const coach = await coachesOf(page).coachFor(screen.setup().rules);
    if (question.cards)
      return { game, chances: await coach.winningChances(question.cards, question.mover) };
    return {
      game,
      chances: [await coach.chanceOf(question.position, { target: question.target })],
    };
  });

  const rows = createMemo(() => {
    // The last answer stands until the next is here, so that nothing flickers.
    const known = answer.lastValue();
    if (!known || known.game !== session.desk().game?.id || obstacle()) return [];
    const nameOf = (seat: number): string =>
      isAlone()
        ? text().chances.above(best() ?? 0)
        : text().players.name(nameAt(screen.setup(), seat));
    return known.chances.map((chance, seat) => ({ name: nameOf(seat), chance }));
  });

  function whyNone(): string {
    const words = text().chances;
    const [failure, inTheWay] = [answer.failure(), obstacle()];
    if (failure) return words.failed(failure(text()));
    if (inTheWay) return words[inTheWay];
    return asked() ? words.working : '';
  }

  return {
    title: (): string => (isAlone() ? text().chances.ofBest : text().chances.ofWinning),
    rows,
    whyNone,
  };
}
