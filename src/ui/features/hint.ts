/** The best moves from the position in view. While it lives, the best takes the help line. */
import { createEffect, createMemo, createResource, onCleanup, type Accessor } from 'solid-js';
import type { Options } from '../../formats/options.ts';
import { areThrown } from '../../game/dice.ts';
import type { Move } from '../../game/move.ts';
import { boxById } from '../../game/rules.ts';
import type { KeyName } from '../../hp41/keys.ts';
import { cardsOf, machineOf, scratchOf, type Desk } from '../../match/desk.ts';
import { afterHint } from '../../match/eligibility.ts';
import { byPoints, TELLING_CHANCE } from '../../match/grading.ts';
import type { Advice } from '../../solver/advice.ts';
import type { Aim } from '../../solver/aim.ts';
import { moveInWords } from '../../text/narration.ts';
import { keysForMove } from '../../yams/keystrokes.ts';
import { keyOf, letterOf } from '../../yams/letters.ts';
import { withAllWords } from '../state/allWords.ts';
import type { Page } from '../state/page.ts';
import { printedName } from './legends.ts';
import { createPersonalBest } from './personalBest.ts';

const SHOWN = 4;

type Goal = Options['aim'];

export interface Hints {
  /** The win needs a rival, and the personal best needs one to have been set. */
  readonly goals: Accessor<readonly Goal[]>;
  readonly goal: Accessor<Goal>;
  /** Best first. None while there is no answer. */
  readonly moves: Accessor<readonly Advice[]>;
  /** What the moves are rated by. */
  readonly measure: Accessor<string>;
  readonly worthOf: (move: Advice) => string;
  /** Where the points and the chance part ways, or why the chance no longer matters. */
  readonly remark: Accessor<string | null>;
  readonly whyNone: Accessor<string>;
  readonly inWords: (move: Move) => string;
  /** The keys that are still to press, given the dice that are marked already. */
  readonly keysText: (move: Move) => string;
  readonly play: (move: Move) => void;
}

function withHintNoted(before: Desk): Desk {
  const game = before.game && afterHint(before.game);
  return game === before.game ? before : { ...before, game };
}

export function createHints(page: Page): Hints {
  const { text, preferences, session, view, solver, actions } = withAllWords(page);
  const keysFor = (move: Move): KeyName[] =>
    keysForMove(machineOf(session.current()), view.setup(), move);

  function inWords(move: Move): string {
    const position = view.position();
    return position ? moveInWords(view.setup().rules, position, move, text()) : '';
  }

  function keysText(move: Move): string {
    const { rules, letters } = view.setup();
    const keys = keysFor(move);
    const box = 'box' in move && boxById(rules, move.box);
    // A box's key goes by its blue letter, which is also what a keyboard types for it.
    const name = (key: KeyName, at: number): string =>
      box && at === keys.indexOf(keyOf(box, letters)) ? letterOf(box, letters) : printedName(key);
    return keys.map(name).join(' ');
  }

  const personalBest = createPersonalBest(page);
  const goals = createMemo((): Goal[] => [
    'mean',
    ...(view.setup().seats.length > 1 ? (['win'] as const) : []),
    ...(personalBest() === null ? [] : (['best'] as const)),
  ]);
  const goal = createMemo(() => goals().find((it) => it === preferences.settings().aim) ?? 'mean');
  /** The goal that the mean is held against. */
  const boldGoal = createMemo(() => (goal() === 'mean' ? goals()[1] : goal()));

  function aimNow(): Aim | undefined {
    if (boldGoal() === 'best') return { target: (personalBest() ?? 0) + 1 };
    return boldGoal() && { rivals: cardsOf(view.shown()).toSpliced(view.personsSeat(), 1) };
  }

  const asked = createMemo(
    () => {
      const position = view.isMyMove() && view.hintIsOn() ? view.position() : null;
      return position && areThrown(position.dice) ? { position, aim: aimNow() } : null;
    },
    null,
    { equals: (a, b) => JSON.stringify(a) === JSON.stringify(b) },
  );
  const [advice] = createResource(asked, async (about) => {
    const { position, aim } = about;
    const coach = await solver.coachFor(view.setup().rules);
    return { about, moves: await (aim ? coach.adviseFor(position, aim) : coach.advise(position)) };
  });
  const rated = createMemo((): readonly Advice[] => {
    const answer = advice.error ? undefined : advice();
    return answer && answer.about === asked() ? answer.moves : [];
  });
  const moves = createMemo(() => (goal() === 'mean' ? byPoints(rated()) : rated()).slice(0, SHOWN));

  const isLost = (): boolean => rated()[0]?.chance === 0;
  const isSafe = (): boolean => moves().every(({ chance }) => chance === 1);
  const goesByChance = (): boolean => goal() !== 'mean' && !isLost() && !isSafe();

  function measure(): string {
    const words = text().hint;
    if (!goesByChance()) return words.expected(moves()[0]?.expected ?? 0);
    return goal() === 'win' ? words.chanceOfWinning : words.chanceOfPassing(personalBest() ?? 0);
  }

  function worthOf(move: Advice): string {
    const [best = move] = moves();
    if (goesByChance()) return text().chances.closePercent(move.chance ?? 0);
    return move === best ? text().hint.best : text().hint.cost(best.expected - move.expected);
  }

  function remark(): string | null {
    const words = text().hint;
    const [[bold], [steady]] = [rated(), byPoints(rated())];
    if (!bold || !steady) return null;
    if (goal() !== 'mean' && !goesByChance()) return isLost() ? words.outOfReach : words.safe;
    const [boldChance = 0, steadyChance = 0] = [bold.chance, steady.chance];
    // One who plays for points is told only of a difference that matters.
    if (bold === steady || (goal() === 'mean' && boldChance - steadyChance < TELLING_CHANCE))
      return null;
    const parting = {
      bold: inWords(bold),
      boldChance,
      steady: inWords(steady),
      steadyChance,
      points: steady.expected - bold.expected,
    };
    return boldGoal() === 'win'
      ? words.partsToWin(parting)
      : words.partsToPass(personalBest() ?? 0, parting);
  }

  createEffect(() => {
    const [best] = moves();
    if (best) session.change(withHintNoted);
    const shows = best && !scratchOf(session.current()).question;
    view.setCaption(shows ? text().hint.caption(inWords(best), keysText(best)) : null);
  });
  onCleanup(() => view.setCaption(null));

  function whyNone(): string {
    if (advice.error) return text().hint.failed(page.explain(advice.error));
    return asked() ? text().hint.working : text().hint.notYourTurn;
  }

  return {
    goals,
    goal,
    moves,
    measure,
    worthOf,
    remark,
    whyNone,
    inWords,
    keysText,
    play: (move) => actions.press(...keysFor(move)),
  };
}
