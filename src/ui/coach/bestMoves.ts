/** The best moves from the position in view, as the hint shows them. */
import { createEffect, createMemo, on, onCleanup } from 'solid-js';
import type { Options } from '../../formats/options.ts';
import { areThrown } from '../../game/dice.ts';
import { diceToThrowFor, type Move } from '../../game/move.ts';
import { boxById } from '../../game/rules.ts';
import type { KeyName } from '../../hp41/keys.ts';
import { cardsOf, machineOf, scratchOf, type Desk } from '../../match/desk.ts';
import { afterHint } from '../../match/eligibility.ts';
import { bestAgainstNext, byPoints, TELLING_CHANCE } from '../../match/grading.ts';
import type { Advice } from '../../solver/advice.ts';
import type { Aim } from '../../solver/aim.ts';
import { printedName } from '../../text/legends.ts';
import { moveInWords } from '../../text/narration.ts';
import { keysForMove } from '../../yams/keystrokes.ts';
import { keyOf, letterOf } from '../../yams/letters.ts';
import type { Page } from '../context.ts';
import { coachesOf, createAnswer, createQuestion } from './coaches.ts';
import { hintOf } from './hint.ts';
import { explained } from './judging.ts';
import { createPersonalBest, personsSeatOf } from './person.ts';

const SHOWN = 4;

type Goal = Options['aim'];

function withHintNoted(before: Desk): Desk {
  const game = before.game && afterHint(before.game);
  return game === before.game ? before : { ...before, game };
}

export function createBestMoves(page: Page) {
  const { text, preferences, session, screen } = page;
  const keysFor = (move: Move): KeyName[] =>
    keysForMove(machineOf(session.desk()), screen.setup(), move);

  function inWords(move: Move): string {
    const position = screen.position();
    return position ? moveInWords(screen.setup().rules, position, move, text()) : '';
  }

  /** The keys that are still to press, given the dice that are marked already. */
  function keysText(move: Move): string {
    const { rules, letters } = screen.setup();
    const keys = keysFor(move);
    const box = 'box' in move && boxById(rules, move.box);
    // A box's key goes by its blue letter, which is also what a keyboard types for it.
    const name = (key: KeyName, at: number): string =>
      box && at === keys.indexOf(keyOf(box, letters)) ? letterOf(box, letters) : printedName(key);
    return keys.map(name).join(' ');
  }

  const personalBest = createPersonalBest(page);
  /** The win needs a rival, and the personal best needs one to have been set. */
  const goals = createMemo((): Goal[] => [
    'mean',
    ...(screen.setup().seats.length > 1 ? (['win'] as const) : []),
    ...(personalBest() === null ? [] : (['best'] as const)),
  ]);
  const goal = createMemo(() => goals().find((it) => it === preferences.settings().aim) ?? 'mean');
  /**
   * The goal whose chance is worked out. A player who aims for points gets one too, to be told when
   * another move has a far better chance.
   */
  const ratedGoal = createMemo(() => (goal() === 'mean' ? goals()[1] : goal()));

  function aimNow(): Aim | undefined {
    if (ratedGoal() === 'best') return { target: (personalBest() ?? 0) + 1 };
    return ratedGoal() && { rivals: cardsOf(screen.board()).toSpliced(personsSeatOf(page)(), 1) };
  }

  const asked = createQuestion(() => {
    const position = screen.isMyMove() && hintOf(page).isOn() ? screen.position() : null;
    return position && areThrown(position.dice)
      ? { position, aim: aimNow(), isForPoints: goal() === 'mean' }
      : null;
  });
  const advice = createAnswer(asked, async ({ position, aim, isForPoints }) => {
    const { rules } = screen.setup();
    const coach = await coachesOf(page).coachFor(rules);
    const all: readonly Advice[] = await (aim
      ? coach.adviseFor(position, aim)
      : coach.advise(position));
    const comparison = bestAgainstNext(isForPoints ? byPoints(all) : all, aim);
    // This is the figure that the live chance shows, so the two cannot disagree.
    const chance = aim && (await coach.chanceOf(position, aim));
    return { all, chance, rules, position, comparison };
  });
  // A reason can take a hundred times as long as the moves, so the best move does not wait for it.
  const why = createAnswer(advice.value, async ({ rules, ...move }) =>
    explained(await coachesOf(page).coachFor(rules), rules, move),
  );
  const rated = createMemo(() => advice.value()?.all ?? []);
  /** Best first. None while there is no answer. */
  const moves = createMemo(() => (goal() === 'mean' ? byPoints(rated()) : rated()).slice(0, SHOWN));

  const isLost = (): boolean => rated()[0]?.chance === 0;
  const isSafe = (): boolean => moves().every(({ chance }) => chance === 1);
  const goesByChance = (): boolean => goal() !== 'mean' && !isLost() && !isSafe();

  /** Names what the moves are rated by. */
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

  /** Says why the chance no longer ranks the moves, or where it disagrees with the points. */
  function remark(): string | null {
    const words = text().hint;
    const [[forAim], [forPoints], chance] = [rated(), byPoints(rated()), advice.value()?.chance];
    if (!forAim || !forPoints) return null;
    const toPass = ratedGoal() === 'best' ? personalBest() : null;
    if (goal() !== 'mean') {
      if (goesByChance()) return null;
      if (isLost()) return chance === 0 ? words.outOfReach(toPass) : words.almostOutOfReach(toPass);
      return chance === 1 ? words.safe(toPass) : words.almostSafe(toPass);
    }
    // One who plays for points is told only of a difference that matters.
    const [aimedChance = 0, usualChance = 0] = [forAim.chance, forPoints.chance];
    if (aimedChance - usualChance < TELLING_CHANCE) return null;
    return words.gamble(toPass, inWords(forAim), aimedChance, usualChance);
  }

  createEffect(
    on(
      moves,
      ([best]) =>
        best && withHintNoted(session.desk()) !== session.desk() && session.change(withHintNoted),
    ),
  );

  const { setAdvised } = hintOf(page);
  createEffect(() => {
    const [[best], dice] = [moves(), screen.position()?.dice];
    if (!best || !dice || scratchOf(session.desk()).question) return void setAdvised(null);
    const caption = text().hint.caption(inWords(best), keysText(best));
    if ('box' in best) setAdvised({ caption, dice: [], box: best.box });
    else setAdvised({ caption, dice: diceToThrowFor(dice, best.keep) });
  });
  onCleanup(() => setAdvised(null));

  function whyNone(): string {
    const failure = advice.failure();
    if (failure) return text().hint.failed(failure(text()));
    if (asked()) return text().hint.working;
    return screen.isMyMove() ? text().hint.needsFaces : text().hint.notYourTurn;
  }

  return {
    goals,
    goal,
    moves,
    measure,
    worthOf,
    remark,
    why: why.value,
    /**
     * Whether the reason has come. The other moves wait for it, since it would push them away from
     * under a finger.
     */
    isWhole: (): boolean => moves().length > 0 && !why.isPending(),
    whyNone,
    inWords,
    keysText,
    play: (move: Move): void => screen.press(...keysFor(move)),
  };
}
