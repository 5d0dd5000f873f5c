/** Positions dealt again until the best move is found. It touches no game and no record. */
import { batch, createMemo, createResource, createSignal, type Accessor } from 'solid-js';
import { placementIn } from '../../game/card.ts';
import { countOf, DICE_COUNT } from '../../game/dice.ts';
import type { Move, Position } from '../../game/move.ts';
import type { Box, Rules } from '../../game/rules.ts';
import { isRight, type PlayedMove } from '../../match/grading.ts';
import { moveInWords } from '../../text/narration.ts';
import type { Coach } from '../ports.ts';
import { withAllWords } from '../state/allWords.ts';
import type { Page } from '../state/page.ts';
import { judged } from './judging.ts';

export interface Exercise extends PlayedMove {
  readonly rules: Rules;
  /** Called when the best move is found at the first try. */
  readonly onLearned?: () => void;
}

export interface Lesson {
  readonly coachFor: (rules: Rules) => Promise<Coach>;
  readonly exercises: readonly Exercise[];
}

export interface Practice {
  /** The first is on the table. */
  readonly waiting: Accessor<readonly Exercise[]>;
  /** A picked die is thrown or kept, as in the game. Places count from 0. */
  readonly isPicked: (place: number) => boolean;
  readonly isThrown: (place: number) => boolean;
  readonly pick: (place: number) => void;
  readonly canPick: Accessor<boolean>;
  readonly canThrow: Accessor<boolean>;
  readonly throwDice: () => void;
  /** What the dice would score there, if they may go there. */
  readonly offerIn: (box: Box) => number | undefined;
  readonly choose: (box: Box) => void;
  readonly reveal: () => void;
  readonly outcome: Accessor<'open' | 'missed' | 'found' | 'shown'>;
  readonly isOver: Accessor<boolean>;
  readonly comesBack: Accessor<boolean>;
  readonly feedback: Accessor<string>;
  readonly next: () => void;
}

interface Try {
  readonly exercise: Exercise;
  readonly move: Move;
  readonly isFirst: boolean;
  /** To be shown the answer is to try the game's own move. */
  readonly reveals: boolean;
}

export function createPractice(page: Page, { coachFor, exercises }: Lesson): Practice {
  const { text, preferences } = withAllWords(page);
  const [waiting, setWaiting] = createSignal(exercises);
  const [picked, setPicked] = createSignal<readonly number[]>([]);
  const [lastTry, setLastTry] = createSignal<Try>();
  const position = (): Position | undefined => waiting()[0]?.position;

  const [answer] = createResource(lastTry, async (tried) => {
    const { exercise, move, isFirst, reveals } = tried;
    const verdict = await judged(await coachFor(exercise.rules), { ...exercise, move });
    if (isFirst && !reveals && isRight(verdict)) exercise.onLearned?.();
    return { tried, verdict };
  });
  const latest = createMemo(() => {
    const known = answer.error ? undefined : answer.latest;
    return known?.tried === lastTry() ? known : undefined;
  });

  const outcome = createMemo(() => {
    const known = latest();
    if (!known) return 'open';
    if (known.tried.reveals) return 'shown';
    return isRight(known.verdict) ? 'found' : 'missed';
  });
  const isOver = (): boolean => outcome() === 'found' || outcome() === 'shown';
  const comesBack = (): boolean => outcome() === 'shown' || lastTry()?.isFirst === false;

  /** With no move, it asks for the answer. */
  function attempt(move?: Move): void {
    const [exercise] = waiting();
    if (!exercise || isOver() || answer.loading) return;
    setLastTry({ exercise, move: move ?? exercise.move, isFirst: !lastTry(), reveals: !move });
  }

  function feedback(): string {
    const words = text().practice;
    if (answer.error) return words.failed(page.explain(answer.error));
    if (answer.loading) return text().chances.working;
    const known = latest();
    if (!known)
      return position()?.throwsLeft ? words.pick[preferences.settings().tap] : words.chooseBox;
    const { verdict } = known;
    const { rules } = known.tried.exercise;
    const inWords = (move: Move): string => moveInWords(rules, verdict.position, move, text());
    if (outcome() === 'shown') return words.shown(inWords(verdict.best));
    if (outcome() === 'found') return words.found(inWords(verdict.move));
    return verdict.grade === 'unwise'
      ? words.missedWin(inWords(verdict.move), verdict.chanceLost)
      : words.missed(inWords(verdict.move), verdict.cost);
  }

  /** Once the answer is out, the dice lie as it has them. */
  function isThrown(place: number): boolean {
    const verdict = isOver() ? latest()?.verdict : undefined;
    if (!verdict) return picked().includes(place) === tapsToThrow();
    const move = outcome() === 'shown' ? verdict.best : verdict.move;
    const { dice } = verdict.position;
    const face = dice[place] ?? 0;
    return 'keep' in move && countOf(dice.slice(0, place), face) >= countOf(move.keep, face);
  }

  const tapsToThrow = (): boolean => preferences.settings().tap === 'throw';
  const isPicked = (place: number): boolean => isThrown(place) === tapsToThrow();
  const kept = (): number[] => position()?.dice.filter((_, place) => !isThrown(place)) ?? [];
  const canPick = (): boolean => !isOver() && Boolean(position()?.throwsLeft);
  const canThrow = (): boolean => canPick() && kept().length < DICE_COUNT;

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
    choose: (box) => offerIn(box) !== undefined && attempt({ box: box.id }),
    reveal: () => attempt(),
    outcome,
    isOver,
    comesBack,
    feedback,
    next,
  };
}
