/** Names for one version of a game, which are the same in every tab and browser that has it. */
import { digestOf } from '../../digest.ts';
import type { Log, Version } from '../../match/game.ts';
import { forkOf } from '../../match/identity.ts';

type Known = Omit<Version, 'log'> & { readonly log: Log | null };

export const digestOfVersion = ({ id, revisions, log }: Known): string =>
  digestOf(JSON.stringify([id, revisions, log?.events, log?.setup.seats]));

/** The game's own id, or that of a fork if another game has taken that. */
export const freeId = (game: Known, isTaken: (id: string) => boolean): string =>
  isTaken(game.id)
    ? freeId({ ...game, id: forkOf(game.id, digestOfVersion(game)) }, isTaken)
    : game.id;
