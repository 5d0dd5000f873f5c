/**
 * Changes to a game's past: a wrong entry on the card, a misspelt name, a box renamed. A game is its
 * log, so the log is written anew, and the replay and the review follow without being told.
 */
import { placementIn, type Card } from '../game/card.ts';
import { leavesExtraInDoubt, throwsBehind, type Claim } from '../game/claims.ts';
import { DIE_NUMBERS, UNTHROWN, type Dice } from '../game/dice.ts';
import type { Position } from '../game/move.ts';
import { boxById, type Box, type BoxId, type Rules } from '../game/rules.ts';
import type { KeyName } from '../hp41/keys.ts';
import { keysToCallThrow, keysToErase } from '../yams/entering.ts';
import { keysToClaim, keysToRepeat } from '../yams/keystrokes.ts';
import { digitKeys } from '../yams/letters.ts';
import type { Filled, YamsFact } from '../yams/machine.ts';
import { EMPTY_DESK, isRunning, positionOf, type Desk, type DeskWithGame } from './desk.ts';
import { afterCorrection } from './eligibility.ts';
import { factOf, type Fact, type Step } from './facts.ts';
import {
  throwsRealDice,
  withSetup,
  type Game,
  type Log,
  type LogEdit,
  type PlayerName,
  type Setup,
} from './game.ts';
import { applyEdit, chaptersOf, pressAll, recordingOf } from './history.ts';
import { revised } from './identity.ts';
import { withVersion } from './manage.ts';
import { start } from './play.ts';

/** What one turn put on the card. */
export interface CardEntry {
  readonly seat: number;
  readonly box: BoxId;
  /** Some are blank if it was entered by its points. */
  readonly dice: Dice;
  readonly claim?: Claim;
  /** As it stood before this turn. */
  readonly card: Card;
}

/**
 * Why a correction is refused. Another turn would break the joker's rule (`joker`), or no longer
 * fits registers that were edited by hand (`edited`). Or that turn was entered by its points alone,
 * and its faces or their sum would now be needed (`needsFaces`, `needsSum`).
 */
export type Conflict = 'joker' | 'edited' | 'needsFaces' | 'needsSum';

/** A position of the game, and the move or edit that was made in it. The last position has none. */
interface Moment {
  readonly seat: number;
  readonly position: Position;
  readonly action?: YamsFact | LogEdit;
}

const isMove = (fact: Fact): fact is YamsFact =>
  fact.kind === 'kept' || fact.kind === 'stopped' || fact.kind === 'filled';

const isFill = (moment: Moment): moment is Moment & { action: Filled } =>
  moment.action !== undefined && 'box' in moment.action;

const isStop = ({ action }: Moment): boolean =>
  action !== undefined && 'kind' in action && action.kind === 'stopped';

function momentsOf(log: Log): Moment[] {
  const recording = recordingOf(log);
  const frames = chaptersOf(recording).flatMap((chapter) => chapter.frames);
  return frames.flatMap(({ desk }, at): Moment[] => {
    const [position, event, next] = [positionOf(desk), recording.events[at + 1], frames[at + 1]];
    if (!desk.game || !position) return [];
    const here = { seat: desk.game.seat, position };
    if (!next) return [here];
    const actions = typeof event === 'object' ? [event] : next.facts.filter(isMove);
    return actions.map((action) => ({ ...here, action }));
  });
}

/** The keys that turn the real dice of one position into those of another. */
function keysToEnter(from: Position, to: Position): KeyName[] {
  const faceIn = ({ dice }: Position, at: number): number => dice[at - 1] ?? UNTHROWN;
  const wrong = DIE_NUMBERS.filter((at) => faceIn(from, at) && faceIn(from, at) !== faceIn(to, at));
  const blanks = DIE_NUMBERS.filter((at) => wrong.includes(at) || !faceIn(from, at));
  // Faces go in from the left, so a gap takes any face and is erased afterwards.
  const filled = blanks.filter((at) => at <= (blanks.findLast((it) => faceIn(to, it)) ?? 0));
  return [
    ...keysToCallThrow(from.throwsLeft, to.throwsLeft),
    ...wrong.flatMap(keysToErase),
    ...filled.flatMap((at) => digitKeys(faceIn(to, at) || 1)),
    ...filled.filter((at) => !faceIn(to, at)).flatMap(keysToErase),
  ];
}

/** The keys that make a claim again, on a card that may have changed since it was made. */
function keysToClaimAgain(
  setup: Setup,
  box: Box,
  claim: Claim,
  madeOn: Card,
  card: Card,
): KeyName[] | Conflict {
  const { rules } = setup;
  // A 0 in Minus tells only that the sum was too high for the Plus of that time. Under a higher
  // Plus it might have scored.
  const ceilingOn = ({ scores }: Card): number =>
    box.id === rules.pair?.low ? (scores[rules.pair.high] ?? Infinity) : 0;
  if (claim.points === 0 && ceilingOn(card) > ceilingOn(madeOn)) return 'needsSum';
  if (throwsBehind(rules, card, box, claim).length === 0) return 'joker';
  const isAsked = leavesExtraInDoubt(rules, card, box, claim.points);
  const isFiveAlike = isAsked ? (claim.isFiveAlike ?? false) : undefined;
  return keysToClaim(setup, box, { ...claim, isFiveAlike });
}

function playMoment(before: Desk, moment: Moment): Step | Conflict {
  const now = positionOf(before);
  if (!isRunning(before) || !now || before.game.seat !== moment.seat) return 'edited';
  const { setup } = before.game;
  const { seat, position, action } = moment;
  const entry = throwsRealDice(setup, seat) ? keysToEnter(now, position) : [];
  const { desk } = pressAll(before, entry, setup);
  if (!action) return { desk, facts: [] };
  if (!('kind' in action)) return applyEdit(desk, action, setup);
  if (action.kind !== 'filled') return pressAll(desk, keysToRepeat(action, setup), setup);

  if (action.box in now.card.scores) return 'edited';
  if (action.claim) {
    const box = boxById(setup.rules, action.box);
    const keys = keysToClaimAgain(setup, box, action.claim, position.card, now.card);
    return typeof keys === 'string' ? keys : pressAll(desk, keys, setup);
  }
  const earned = placementIn(setup.rules, now.card, position.dice, action.box)?.points;
  if (earned === undefined) return 'joker';
  // Points that were claimed on honour against the dice stay as they were claimed.
  const points = action.points === action.earned ? earned : action.points;
  return pressAll(desk, keysToRepeat({ ...action, points, earned }, setup), setup);
}

function playAgain(game: Game, setup: Setup, moments: readonly Moment[]): DeskWithGame | Conflict {
  let { desk } = start(EMPTY_DESK, setup, game.id, game.log.seed);
  for (const moment of moments) {
    const next = playMoment(desk, moment);
    if (typeof next === 'string') return next;
    if (factOf(next.facts, 'refused')) return 'edited';
    desk = next.desk;
  }
  return desk.game ? { ...desk, game: desk.game } : 'edited';
}

/** Every turn that was played with real dice. */
export const entriesOf = ({ log }: Game): CardEntry[] =>
  momentsOf(log)
    .filter(isFill)
    .filter(({ seat }) => throwsRealDice(log.setup, seat))
    .map(({ seat, position, action }) => ({
      seat,
      box: action.box,
      claim: action.claim,
      dice: position.dice,
      card: position.card,
    }));

/** The entry in `wrongBox` becomes `right`. Whatever stood in the right box moves to the wrong one. */
function withEntryCorrected(
  moments: readonly Moment[],
  wrongBox: BoxId,
  right: CardEntry,
): Moment[] | Conflict {
  const fills = (box: BoxId, moment?: Moment): moment is Moment & { action: Filled } =>
    moment?.seat === right.seat && isFill(moment) && moment.action.box === box;
  const displacesClaim = moments.some((it) => fills(right.box, it) && it.action.claim);
  if (right.box !== wrongBox && displacesClaim) return 'needsFaces';

  const movedTo = (box: BoxId, action: Filled, claim?: Claim): Filled => ({
    ...action,
    box,
    points: action.earned,
    claim,
  });
  return moments.flatMap((moment, at) => {
    const position = { ...moment.position, dice: right.dice };
    if (fills(wrongBox, moment)) {
      // The corrected faces count as the turn's last throw, so that the box can be filled at once.
      const filling = { ...position, throwsLeft: 0 };
      return {
        ...moment,
        position: filling,
        action: movedTo(right.box, moment.action, right.claim),
      };
    }
    if (fills(right.box, moment)) return { ...moment, action: movedTo(wrongBox, moment.action) };
    if (!isStop(moment) || !fills(wrongBox, moments[at + 1])) return moment;
    // The R/S just before the entry gets the corrected dice too, since the review grades it by
    // them. With points in the place of faces, it is dropped.
    return right.claim ? [] : { ...moment, position };
  });
}

/** Corrects one entry of a game that is running or over. Every other turn stays as it was. */
export function correctEntry(
  desk: DeskWithGame,
  wrongBox: BoxId,
  right: CardEntry,
): Desk | Conflict {
  const { log } = desk.game;
  const moments = withEntryCorrected(momentsOf(log), wrongBox, right);
  const replay = typeof moments === 'string' ? moments : playAgain(desk.game, log.setup, moments);
  if (typeof replay === 'string') return replay;
  return withVersion(desk, {
    ...replay,
    game: revised(afterCorrection(replay.game, desk.game), desk.game),
  });
}

export function withSeatRenamed(game: Game, seat: number, name: PlayerName): Game {
  const seats = game.setup.seats.map((it, at) => (at === seat ? { ...it, name } : it));
  return revised(withSetup(game, { seats }), game);
}

/** Takes rules that differ from the game's only in names and letters. The log gets the new keys. */
export function withRulesRenamed(game: Game, rules: Rules): Game {
  const replay = playAgain(game, { ...game.log.setup, rules }, momentsOf(game.log));
  if (typeof replay === 'string') return game;
  return revised(withSetup({ ...game, log: replay.game.log }, { rules }), game);
}
