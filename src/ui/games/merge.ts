/** Joins a backup's games to those that are here, so that none is lost and none is there twice. */
import { idOf, isSamePosition, makeShelved, supersedes } from '../../formats/stored/shelf.ts';
import type { Desk } from '../../match/desk.ts';
import { gameOn, type Contents, type Shelved, type ShelvedGame } from '../../match/shelf.ts';
import type { KeyValue } from '../platform/database.ts';
import type { Store } from '../platform/store.ts';
import type { Transaction } from '../session/session.ts';
import { keyFor, readShelf, shelving, underId } from '../session/shelf.ts';

const isGame = <T extends Contents>(it: T): it is T & ShelvedGame => 'game' in it;

const byId = (games: readonly ShelvedGame[]): Map<string, ShelvedGame> =>
  new Map(games.map((it) => [it.game.id, it]));

/** Version 1 could hold several positions of one game. Each becomes a game of its own. */
function toldApart(shelf: readonly Shelved[], inHand: ShelvedGame | null): Shelved[] {
  const met = new Map<string, Contents>(inHand ? byId([inHand]) : []);
  const isFreeOrOwn = (it: ShelvedGame): boolean => {
    const holder = met.get(it.game.id);
    return !holder || (isGame(holder) && isSamePosition(holder, it));
  };
  return shelf.flatMap((shelved) => {
    const placed = isGame(shelved) ? underId(shelved, isFreeOrOwn) : shelved;
    if (met.has(idOf(placed))) return [];
    met.set(idOf(placed), placed);
    return [placed];
  });
}

/**
 * The backup's desk takes the place of `own`, whose game goes on top of the shelf. The backup's
 * shelf goes underneath, in its order. Of two positions of one game the later is enough.
 */
export function mergeBackup(
  store: Store,
  own: Shelved<ShelvedGame> | null,
  backup: { readonly desk: Desk; readonly shelf: readonly Shelved[] },
): Transaction {
  const { items, damaged } = readShelf(store);
  const ours = byId([...items.filter(isGame), ...(own ? [own] : [])]);
  const outdated: ShelvedGame[] = [];

  /** Whether it may have this id. If it is the later position of the holder, that one goes. */
  function takesId(it: ShelvedGame): boolean {
    const holder = ours.get(it.game.id);
    if (!holder) return !damaged.some(({ key }) => key === keyFor(it));
    const isLater = supersedes(it, holder);
    if (isLater) outdated.push(holder);
    return isLater;
  }
  const isHere = (it: ShelvedGame): boolean => {
    const holder = ours.get(it.game.id);
    return holder !== undefined && supersedes(holder, it);
  };

  const { game } = backup.desk;
  const original = gameOn(backup.desk) ?? (game && { game, edited: null });
  const inHand = original && underId(original, takesId);
  const desk = { ...backup.desk, game: game && inHand && { ...game, id: inHand.game.id } };

  const lowest = items.at(-1)?.ordinal ?? 0;
  const theirs = toldApart(backup.shelf, original).flatMap((shelved, at): KeyValue[] => {
    const placed = isGame(shelved) ? underId(shelved, (it) => isHere(it) || takesId(it)) : shelved;
    const isKnown = isGame(placed) ? isHere(placed) : store.get(keyFor(placed)) !== null;
    return isKnown ? [] : [[keyFor(placed), makeShelved(placed, Math.min(lowest, 0) - 1 - at)]];
  });
  const displaced = own && !outdated.includes(own) ? shelving(store, own, inHand) : [];
  return { desk, stored: { removed: outdated.map(keyFor), entries: [...displaced, ...theirs] } };
}
