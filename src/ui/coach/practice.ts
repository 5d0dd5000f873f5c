/** Positions dealt again until the best move is found. It touches no game and no record. */
import { batch, createMemo, createSignal } from 'solid-js';
import { placementIn } from '../../game/card.ts';
import { DICE_COUNT } from '../../game/dice.ts';
import { diceToThrowFor, type Move, type Position } from '../../game/move.ts';
import type { Box, Rules } from '../../game/rules.ts';
import type { PlayerName } from '../../match/game.ts';
import { isRight, type PlayedMove } from '../../match/grading.ts';
import { moveInWords } from '../../text/narration.ts';
import type { Page } from '../context.ts';
import { inputStyleOf } from '../shell/inputStyle.ts';
import { coachesOf, createAnswer } from './coaches.ts';
import { explained, judged } from './judging.ts';
import { seenAnswersOf } from './seenAnswers.ts';

export interface Exercise extends PlayedMove {
  readonly rules: Rules;
  /** Whose move it was. */
  readonly name: PlayerName;
  /** Called when the best move is found at the first try, unless it was just shown. */
  readonly onLearned?: () => void;
}

interface Try {
  readonly exercise: Exercise;
  readonly move: Move;
  readonly isFirst: boolean;
  /** Whether the player asked for the answer. The move that is tried is then the one from the game. */
  readonly reveals: boolean;
}

export type Drill = ReturnType<typeof createDrill>;

export function createDrill(page: Page, exercises: readonly Exercise[]) {
  const { text } = page;
  const seenAnswers = seenAnswersOf(page);
  /** The exercises still to do. The first of them is the one shown. */
  const [waiting, setWaiting] = createSignal(exercises);
  /** A picked die is thrown or kept, as in the game. Places count from 0. */
  const [picked, setPicked] = createSignal<readonly number[]>([]);
  const [lastTry, setLastTry] = createSignal<Try>();
  const position = (): Position | undefined => waiting()[0]?.position;

  const answer = createAnswer(lastTry, async ({ exercise, move, isFirst, reveals }) => {
    const coach = await coachesOf(page).coachFor(exercise.rules);
    const verdict = await judged(coach, { ...exercise, move });
    if (!reveals && !isRight(verdict)) return { ...verdict, why: null };
    if (reveals || !isFirst) seenAnswers.note(exercise.position);
    else if (!seenAnswers.isFresh(exercise.position)) exercise.onLearned?.();
    // The answer is explained against the game's own move, where that was a mistake.
    const played = await judged(coach, exercise);
    return {
      ...verdict,
      why: await explained(coach, exercise.rules, isRight(played) ? verdict : played),
    };
  });

  const outcome = createMemo(() => {
    const verdict = answer.value();
    if (!verdict) return 'open';
    if (lastTry()?.reveals) return 'shown';
    return isRight(verdict) ? 'found' : 'missed';
  });
  const isOver = (): boolean => outcome() === 'found' || outcome() === 'shown';
  /**
   * Whether the position is asked again after the others. With no others left it is not, since its
   * answer is too fresh.
   */
  const comesBack = (): boolean =>
    waiting().length > 1 && (outcome() === 'shown' || lastTry()?.isFirst === false);

  /** What becomes of the position, once its answer is out. */
  function sequel(): string {
    const [exercise] = waiting();
    if (comesBack()) return text().practice.comesBack;
    const isTooSoon = exercise?.onLearned && seenAnswers.isFresh(exercise.position);
    return isTooSoon ? text().practice.tooSoon : '';
  }

  /** With no move, it asks for the answer. */
  function attempt(move?: Move): void {
    const [exercise] = waiting();
    if (!exercise || isOver() || answer.isPending()) return;
    setLastTry({ exercise, move: move ?? exercise.move, isFirst: !lastTry(), reveals: !move });
  }

  function feedback(): string {
    const words = text().practice;
    const [[exercise], verdict, failure] = [waiting(), answer.value(), answer.failure()];
    if (failure) return words.failed(failure(text()));
    if (answer.isPending()) return text().chances.working;
    if (!exercise || !verdict)
      return position()?.throwsLeft ? words.pick[inputStyleOf(page).tapMeaning()] : words.chooseBox;
    const inWords = (move: Move): string =>
      moveInWords(exercise.rules, verdict.position, move, text());
    if (outcome() === 'shown') return words.shown(inWords(verdict.best));
    if (outcome() === 'found') return words.found(inWords(verdict.move));
    return verdict.grade === 'unwise'
      ? words.missedWin(inWords(verdict.move), verdict.chanceLost)
      : words.missed(inWords(verdict.move), verdict.cost);
  }

  /**
   * Whether a die is shown as one to throw: by the player's picks, or by the answer once that is
   * shown.
   */
  function isThrown(place: number): boolean {
    const verdict = isOver() ? answer.value() : undefined;
    if (!verdict) return picked().includes(place) === tapsToThrow();
    const move = outcome() === 'shown' ? verdict.best : verdict.move;
    return 'keep' in move && diceToThrowFor(verdict.position.dice, move.keep).includes(place + 1);
  }

  const tapsToThrow = (): boolean => inputStyleOf(page).tapMeaning() === 'throw';
  const isPicked = (place: number): boolean => isThrown(place) === tapsToThrow();
  const kept = (): number[] => position()?.dice.filter((_, place) => !isThrown(place)) ?? [];
  const canPick = (): boolean => !isOver() && Boolean(position()?.throwsLeft);
  const canThrow = (): boolean => canPick() && kept().length < DICE_COUNT;

  /** What the dice would score in the box, if they may go there. */
  function offerIn(box: Box): number | undefined {
    const [on] = waiting();
    return on && placementIn(on.rules, on.position.card, on.position.dice, box.id)?.points;
  }

  function pick(place: number): void {
    if (!canPick()) return;
    setPicked(isPicked(place) ? picked().filter((it) => it !== place) : [...picked(), place]);
  }

  function next(): void {
    const [done, ...rest] = waiting();
    const again = done && comesBack() ? [done] : [];
    batch(() => {
      setWaiting([...rest, ...again]);
      setPicked([]);
      setLastTry();
    });
  }

  return {
    waiting,
    isPicked,
    isThrown,
    pick,
    canPick,
    canThrow,
    throwDice: () => canThrow() && attempt({ keep: kept().sort() }),
    offerIn,
    choose: (box: Box) => offerIn(box) !== undefined && attempt({ box: box.id }),
    reveal: () => attempt(),
    outcome,
    isOver,
    sequel,
    feedback,
    why: () => answer.value()?.why,
    next,
  };
}
