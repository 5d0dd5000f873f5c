/**
 * Tells whether two versions are of one game, and which is the later. If two copies of a game are
 * played on differently, as in two browsers, the second is a fork: another game, whose id begins
 * with the first one's.
 */
import { digestOf } from '../digest.ts';
import type { Game, Log, Version } from './game.ts';

const FORK_MARK = '~';

/** The id of the game as it was started, which all its forks share. */
export const rootOf = (id: string): string => id.split(FORK_MARK)[0] ?? id;

export const forkOf = (id: string, mark: string): string => rootOf(id) + FORK_MARK + mark;

function eventsInCommon(one: Log, other: Log): number {
  const spelled = (log: Log, at: number): string => JSON.stringify(log.events[at]);
  const parting = one.events.findIndex((_, at) => spelled(one, at) !== spelled(other, at));
  return parting < 0 ? one.events.length : parting;
}

/** Of all that a revision can change. A whole log's fields come in another order once it is stored. */
const digestOfLog = ({ setup, events }: Log): string =>
  digestOf(JSON.stringify([events, setup.seats.map(({ name }) => name), setup.rules.name]));

/** Makes `rewritten` the next revision of the game that it was before. */
export function revised(rewritten: Game, { id, revisions, log }: Version): Game {
  const revision = {
    had: log.events.length,
    kept: eventsInCommon(log, rewritten.log),
    digest: digestOfLog(rewritten.log),
  };
  return { ...rewritten, id, revisions: [...revisions, revision] };
}

type Revised = Pick<Version, 'revisions'>;

/** Whether `later` has had all the revisions of `earlier`, and perhaps more since. */
export const hasRevisionsOf = (later: Revised, earlier: Revised): boolean =>
  JSON.stringify(later.revisions.slice(0, earlier.revisions.length)) ===
  JSON.stringify(earlier.revisions);

/**
 * Whether `later` equals `earlier`, or grew out of it by moves and revisions. It must begin with
 * the same revisions, have been at least as long when it was next revised, and still share every
 * event that no revision has rewritten since.
 */
export function follows(later: Version, earlier: Version): boolean {
  if (rootOf(later.id) !== rootOf(earlier.id)) return false;
  const since = later.revisions.slice(earlier.revisions.length);
  const { length } = earlier.log.events;
  return (
    hasRevisionsOf(later, earlier) &&
    length <= (since[0]?.had ?? later.log.events.length) &&
    eventsInCommon(earlier.log, later.log) >= Math.min(length, ...since.map(({ kept }) => kept))
  );
}

export const isLater = (one: Version, other: Version): boolean =>
  follows(one, other) && !follows(other, one);

export const areOneGame = (one: Version, other: Version): boolean =>
  follows(one, other) || follows(other, one);
