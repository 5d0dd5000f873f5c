/** Joins what a backup holds unfinished to what is here, so that nothing is lost or there twice. */
import { freeId } from '../../formats/stored/gameId.ts';
import { idOf, makeSetAside } from '../../formats/stored/setAside.ts';
import { withRegisters, type Desk } from '../../match/desk.ts';
import { withHintsOf } from '../../match/eligibility.ts';
import { withSetup, type Game } from '../../match/game.ts';
import { endGame } from '../../match/manage.ts';
import {
  anyGameOn,
  calculatorOn,
  calculatorToKeep,
  continueGame,
  gameOn,
  supersedes,
  type Contents,
  type SetAside,
  type SetAsideGame,
} from '../../match/setAside.ts';
import type { KeyValue } from '../platform/database.ts';
import type { Store } from '../platform/store.ts';
import type { Transaction } from '../session/changes.ts';
import { keyFor, readSetAside, SET_ASIDE } from '../storage/setAside.ts';

interface Backup {
  readonly desk: Desk;
  /** Newest first. */
  readonly setAside: readonly SetAside[];
}

const isGame = <T extends Contents>(it: T): it is T & SetAsideGame => 'game' in it;

/** A hint, and a friend who joined as the rival, make no new version. Both stay with the game. */
function inPlaceOf(game: Game, replaced: Game): Game {
  const friend = game.setup.friend ?? replaced.setup.friend;
  const hinted = withHintsOf(game, replaced);
  return friend && game.stage.kind !== 'over' ? withSetup(hinted, { friend }) : hinted;
}

/** Every game by its id, in the latest version that has been met. */
function createLatest(ours: readonly SetAsideGame[], isIdDamaged: (id: string) => boolean) {
  const games = new Map(ours.map((it) => [it.game.id, it]));
  const held = (item: SetAsideGame): SetAsideGame | undefined =>
    [...games.values()].find((it) => supersedes(it, item) || supersedes(item, it));
  return {
    held,
    has: (item: SetAsideGame): boolean => games.get(item.game.id) === item,
    /** Adds a game. If a version of it is held already, this replaces it and takes its id. */
    put<Item extends SetAsideGame>(item: Item): Item {
      const old = held(item)?.game;
      const id = old?.id ?? freeId(item.game, (it) => games.has(it) || isIdDamaged(it));
      const placed = { ...item, game: { ...(old ? inPlaceOf(item.game, old) : item.game), id } };
      games.set(id, placed);
      return placed;
    },
  };
}

type Latest = ReturnType<typeof createLatest>;

/**
 * The backup's desk, with our version of its game if ours is the later. Also gives the version that
 * is on it.
 */
function deskFrom({ desk }: Backup, latest: Latest): [Desk, SetAsideGame?] {
  const theirs = anyGameOn(desk);
  if (!desk.game || !theirs) return [desk];
  const ours = latest.held(theirs);
  if (ours && !supersedes(theirs, ours)) return [continueGame(endGame(desk), ours), ours];
  const placed = latest.put(theirs);
  const { id, players, setup, log } = placed.game;
  return [{ ...desk, game: { ...desk.game, id, players, setup, log } }, placed];
}

/** Our calculator, unless the backup's has all that it holds. */
function calculatorToSave(own: Desk, theirs: Desk): Contents[] {
  const [calculator, other] = [calculatorOn(own), calculatorOn(theirs)];
  const gaps = other.registers.map((value, at) => calculator.registers[at] || value);
  const isCovered =
    idOf({ calculator: withRegisters(calculator, gaps) }) === idOf({ calculator: other });
  return isCovered ? [] : calculatorToKeep(own);
}

/**
 * The backup's desk takes the place of ours, whose game and calculator are set aside. What the backup
 * had set aside is listed last, in its order. `isRecorded` tells the games that have since ended.
 */
export function mergeBackup(
  store: Store,
  own: Desk,
  backup: Backup,
  isRecorded: (item: SetAsideGame) => boolean,
): Transaction {
  const { items, damaged } = readSetAside(store);
  const ownGames = [gameOn(own) ?? []].flat();
  const ownCalculator = calculatorToSave(own, backup.desk);
  const knownIds = new Set([...ownCalculator, ...items].filter((it) => !isGame(it)).map(idOf));
  const latest = createLatest(
    [...ownGames, ...items.filter(isGame)].filter((it) => !isRecorded(it)),
    (id) => damaged.some(({ key }) => key === SET_ASIDE + id),
  );

  const theirs = backup.setAside.flatMap((item): SetAside[] => {
    if (!isGame(item)) return knownIds.has(idOf(item)) ? [] : [item];
    const ours = latest.held(item);
    return isRecorded(item) || (ours && supersedes(ours, item)) ? [] : [latest.put(item)];
  });
  const [desk, inHand] = deskFrom(backup, latest);

  const staysAside = (it: Contents): boolean => !isGame(it) || (it !== inHand && latest.has(it));
  const lowest = Math.min(items.at(-1)?.ordinal ?? 0, 0);
  const entries = theirs
    .filter(staysAside)
    .map((it, at): KeyValue => [keyFor(it), makeSetAside(it, lowest - 1 - at)]);
  return {
    desk,
    setAside: [...ownCalculator, ...ownGames.filter(staysAside)],
    stored: { removed: items.filter((it) => !staysAside(it)).map(({ key }) => key), entries },
  };
}
