/** Who is who. People type their names anew, and not always with the same capitals. */
import type { PlayerName } from './game.ts';

interface Named {
  readonly name: PlayerName;
}

/** The same for all spellings of one name. Going through capitals also makes ß the same as SS. */
export const nameKey = (name: PlayerName): string | null =>
  name?.normalize().toUpperCase().toLowerCase() ?? null;

export const isSameName = (one: PlayerName, other: PlayerName): boolean =>
  one === other || nameKey(one) === nameKey(other);

export const isCalled =
  (name: PlayerName) =>
  (named: Named): boolean =>
    isSameName(named.name, name);

/** One list for each name, in the order in which the names first come. */
export function groupedByName<Item>(
  items: readonly Item[],
  nameOf: (item: Item) => PlayerName,
): Item[][] {
  const groups = new Map<string | null, Item[]>();
  for (const item of items) {
    const key = nameKey(nameOf(item));
    const group = groups.get(key) ?? [];
    group.push(item);
    groups.set(key, group);
  }
  return [...groups.values()];
}
