/** Plays a game again from its keys, for the viewer, the review and taking back. */
import { EMPTY_CARD, fill, placementIn } from '../game/card.ts';
import type { Decision } from '../game/move.ts';
import type { KeyName } from '../hp41/keys.ts';
import { store } from '../hp41/state.ts';
import { keysToSeed, XEQ_YAMS } from '../yams/keystrokes.ts';
import { showTurn } from '../yams/screen.ts';
import { adjust, restingCalculator, withRegisters } from './manage.ts';
import { step, suspend, type Step } from './step.ts';
import { EMPTY_TABLE, exclude, gameId, inProgress, positionOf, seatOf } from './table.ts';
import type { Game, Log, LogEvent, Setup, Table } from './table.ts';

/** Events for a cleared machine: a game's log, or any key script. */
export interface Recording {
  readonly setup: Setup;
  readonly events: readonly LogEvent[];
}

interface Frame extends Step {
  /** The key that led here, if the event was one. */
  readonly key: KeyName | null;
}

/** Everything from one throw of the dice to the next. */
export interface Chapter {
  readonly before: Table;
  readonly after: Table;
  readonly frames: readonly Frame[];
  /** Null for the opening keys, and for keys after the last move. */
  readonly decision: Decision | null;
}

export const recordingOf = ({ setup, seed, events }: Log): Recording => ({
  setup,
  events: [...keysToSeed(seed), ...XEQ_YAMS, ...events],
});

function apply(table: Table, event: LogEvent, setup: Setup): Frame {
  const context = { setup, now: 0 };
  if (typeof event === 'string') return { ...step(table, event, context), key: event };
  if ('adjust' in event) return { table: adjust(table, event.adjust), cues: [], key: null };
  const halted = suspend(table);
  const calculator = Object.entries(event.resume)
    .filter(([register]) => Number(register) < halted.calculator.registers.length)
    .reduce((edited, [at, value]) => store(edited, Number(at), value), halted.calculator);
  return { ...step({ ...halted, calculator }, 'R/S', context), key: 'R/S' };
}

export function chaptersOf({ setup, events }: Recording): Chapter[] {
  const chapters: Chapter[] = [];
  let before = EMPTY_TABLE;
  let frames: Frame[] = [];
  events.forEach((event, index) => {
    const frame = apply(frames.at(-1)?.table ?? before, event, setup);
    frames.push(frame);
    const { table: after, move, cues } = frame;
    if (!move && !cues.some(({ kind }) => kind === 'throw') && index < events.length - 1) return;
    const position = positionOf(before);
    chapters.push({
      before,
      after,
      frames,
      decision: move && position ? { position, move } : null,
    });
    [before, frames] = [after, []];
  });
  return chapters;
}

/** One seat's moves in the last game, if it was finished and every box holds what the dice gave. */
export function movesToReview(chapters: readonly Chapter[], seat: number): Chapter[] | null {
  const game = chapters.findLast(({ after }) => after.run.stage === 'over')?.after.game;
  if (!game) return null;
  const { rules } = game.setup;
  const sameGame = ({ before }: Chapter): boolean => before.game?.log.seed === game.log.seed;
  const moves = chapters.filter(
    (it) => it.decision && sameGame(it) && it.before.game?.seat === seat,
  );
  const earned = moves.reduce((card, { decision }) => {
    if (!decision || 'keep' in decision.move) return card;
    const { position, move } = decision;
    const truth = placementIn(rules, card, position.dice, move.box);
    return truth ? fill(rules, card, position.dice, truth) : card;
  }, EMPTY_CARD);
  const { card, exclusions = [] } = game.players[seat] ?? {};
  const truthful = rules.boxes.every(({ id }) => card?.scores[id] === earned.scores[id]);
  return truthful && !exclusions.includes('edited') ? moves : null;
}

/** Moves a running game onto this table's calculator, which keeps its other registers and modes. */
function transplant(table: Table, source: Table, game: Game): Table {
  const registers = source.calculator.registers.slice(0, game.setup.rules.size);
  const calculator = withRegisters(restingCalculator(table), registers);
  return { ...showTurn({ calculator, run: source.run }, game.setup), game };
}

/** Goes on from a position that was being watched, as a game of its own. */
export function takeOver(table: Table, watched: Table, now: number): Table {
  if (!watched.game || !watched.calculator.running) return table;
  const game = { ...exclude(watched.game, 'replay'), id: gameId(now, watched.game.log.seed) };
  return transplant(table, watched, game);
}

const isPersonsMove = ({ before, decision, frames }: Chapter): boolean =>
  before.game !== null &&
  seatOf(before.game)?.level === null &&
  (decision !== null || frames.some(({ cues }) => cues.some(({ kind }) => kind === 'blink')));

/** Undoes the last move that a person made (R/S is one), and the computer's moves since. */
export function takeBack(table: Table): Table {
  const { game } = table;
  if (!game || !inProgress(table)) return table;
  const earlier = chaptersOf(recordingOf(game.log)).findLast(isPersonsMove)?.before;
  if (!earlier?.game) return table;
  const players = earlier.game.players.map((player, seat) => ({
    ...player,
    exclusions: game.players[seat]?.exclusions ?? [],
  }));
  const undone = exclude({ ...earlier.game, id: game.id, players }, 'take-back');
  const { letters, honour } = game.setup;
  const unchanged = undone.setup.letters === letters && undone.setup.honour === honour;
  const restored = transplant(table, earlier, undone);
  return unchanged ? restored : adjust(restored, { letters, honour });
}
