/** What counts for the records. Every reason to keep a score out of the top ten is given here. */
import type { Value } from '../hp41/value.ts';
import { isStuck } from '../yams/generator.ts';
import type { Filled } from '../yams/machine.ts';
import {
  AIDS,
  type Aid,
  type Exclusion,
  type Game,
  type GameState,
  type Player,
  type Seat,
} from './game.ts';

const EXAMPLE_SEED = 41;

export const isExcluded = (game: GameState, seat: number, reason: Exclusion): boolean =>
  game.players[seat]?.exclusions.includes(reason) ?? false;

function excludeSeat(game: Game, seat: number, reason: Exclusion): Game {
  if (isExcluded(game, seat, reason)) return game;
  const excluded = (player: Player): Player => ({
    ...player,
    exclusions: [...player.exclusions, reason],
  });
  return { ...game, players: game.players.map((it, at) => (at === seat ? excluded(it) : it)) };
}

const excludeAll = (game: Game, reason: Exclusion, applies = true): Game =>
  applies ? game.players.reduce((next, _, seat) => excludeSeat(next, seat, reason), game) : game;

export function afterStart(game: Game): Game {
  const { seed, setup } = game.log;
  const judged = excludeAll(game, 'example-seed', setup.dice !== 'real' && seed === EXAMPLE_SEED);
  return excludeAll(judged, 'stuck-seed', setup.dice === 'original' && isStuck(seed));
}

/** The original generator can reach zero in mid-game, and then throws only ones. */
export const afterThrow = (game: Game, seed: Value): Game =>
  excludeAll(game, 'stuck-seed', game.setup.dice === 'original' && seed === 0);

export const afterFill = (game: Game, { points, earned }: Filled): Game =>
  points > earned ? excludeSeat(game, game.seat, 'overstated') : game;

export const afterEdit = (game: Game): Game => excludeAll(game, 'edited');

export const afterTakeOver = (game: Game): Game => excludeAll(game, 'replay');

/** Seeing a hint is what counts, not asking for one. */
export const afterHint = (game: Game): Game => excludeSeat(game, game.seat, 'hint');

/** Undoing a move shows what the page's dice would have done. With real dice it only mends the card. */
export const takeBackExcludes = ({ setup }: Game): boolean => setup.dice !== 'real';

/** Excludes the seat whose move is undone. Exclusions from the undone moves, such as a hint, stay. */
export function afterTakeBack(earlier: Game, later: Game): Game {
  const players = earlier.players.map((player, seat) => ({
    ...player,
    exclusions: later.players[seat]?.exclusions ?? [],
  }));
  const undone = { ...earlier, players };
  return takeBackExcludes(later) ? excludeSeat(undone, earlier.seat, 'take-back') : undone;
}

/** A correction adds no exclusion, and lifts `overstated` once those points are put right. */
export function afterCorrection(corrected: Game, before: Game): Game {
  const players = corrected.players.map((player, seat) => ({
    ...player,
    exclusions: (before.players[seat]?.exclusions ?? []).filter(
      (reason) => reason !== 'overstated' || isExcluded(corrected, seat, reason),
    ),
  }));
  return { ...corrected, players };
}

/**
 * Carries hints over from the version that `game` replaces, since a hint leaves no trace in the
 * log.
 */
export const withHintsOf = (game: Game, replaced: Game): Game =>
  replaced.players.reduce(
    (next, _, seat) =>
      isExcluded(replaced, seat, 'hint') ? excludeSeat(next, seat, 'hint') : next,
    game,
  );

export const afterFinish = (game: Game, keepsTopTen: boolean): Game =>
  excludeAll(game, 'switched-off', !keepsTopTen);

type Judged = Pick<Player, 'exclusions'>;

/** Adds or lifts the exclusion for a seed that was played before, which each browser judges itself. */
export function withUsedSeed<Some extends Judged>(judged: Some, isUsed: boolean): Some {
  if (wasDealtBefore(judged) === isUsed) return judged;
  const others = judged.exclusions.filter((reason) => reason !== 'used-seed');
  return { ...judged, exclusions: isUsed ? [...others, 'used-seed'] : others };
}

export function afterSeedCheck(game: Game, isUsed: boolean): Game {
  const players = game.players.map((it) => withUsedSeed(it, isUsed && game.setup.dice !== 'real'));
  return players.every((it, seat) => it === game.players[seat]) ? game : { ...game, players };
}

export const countsForTopTen = ({ exclusions }: Judged): boolean => exclusions.length === 0;

/** The seat, if it has a place in the top ten to lose by a hint or a take-back. */
export function seatAtStake({ players, setup }: Game, seat: number): Seat | undefined {
  const player = players[seat];
  return player && countsForTopTen(player) ? setup.seats[seat] : undefined;
}

export const wasDealtBefore = ({ exclusions }: Judged): boolean => exclusions.includes('used-seed');

export const wasTakenOver = ({ exclusions }: Judged): boolean => exclusions.includes('replay');

/** Whether the player could have seen the game's dice before it began. */
export const hasKnownDice = (player: Judged): boolean =>
  wasDealtBefore(player) || player.exclusions.includes('example-seed');

export function aidsOf({ players }: GameState, seat: number): Aid[] {
  const player: Judged = players[seat] ?? { exclusions: [] };
  return AIDS.filter((aid) =>
    aid === 'known-dice'
      ? hasKnownDice(player) || wasTakenOver(player)
      : player.exclusions.includes(aid),
  );
}

/** Whether the score was made without help, and so may be a personal best. */
export const isUnaided = ({ exclusions }: Judged): boolean =>
  exclusions.every((reason) => reason === 'switched-off');
