/** Names cut to fit a narrow column, and still told apart: Grandma and Grandpa, Player 2 and Player 3. */
import { isSameName } from '../../match/names.ts';

/** Stands for the letters that are left out of the middle. It is far narrower than an ellipsis. */
const GAP = '’';

type Letters = readonly string[];

const lettersOf = (name: string): Letters =>
  Array.from(new Intl.Segmenter().segment(name), ({ segment }) => segment);

const isBreak = (letter: string): boolean => /[\s-]/.test(letter);

const start = (name: Letters, length: number): string => name.slice(0, length).join('').trim();

/** How many letters it shares, from the start, with the name that is most like it. */
const sharedLength = (name: Letters, others: readonly Letters[]): number =>
  Math.max(
    0,
    ...others.map((other) =>
      [...name, ''].findIndex((letter, at) => !isSameName(letter, other[at] ?? null)),
    ),
  );

/** The beginning, and as much as fits of what comes from `from` on. */
function startAndRest(name: Letters, from: number, length: number): string {
  const rest = name.slice(from, from + length - 2);
  if (rest.length === 0) return start(name, length);
  return start(name, length - 1 - rest.length) + GAP + rest.join('').trim();
}

/**
 * Three ways to cut a name, the most readable first. The last has the seat's number, so it is
 * always unique.
 */
function cutsOf(name: Letters, others: readonly Letters[], seat: number, length: number): string[] {
  const shared = sharedLength(name, others);
  if (name.length <= length || shared < length) return Array<string>(3).fill(start(name, length));
  const lastWord = name.slice(0, shared).findLastIndex(isBreak) + 1;
  return [
    startAndRest(name, lastWord || shared, length),
    startAndRest(name, shared, length),
    start(name, length - 1) + (seat + 1),
  ];
}

/** Each in at most `length` letters, which must be four or more. */
export function shortNames(names: readonly string[], length: number): string[] {
  // This spares the first screen, which has one short name, the loading of the segmenter.
  if (names.every((name) => name.length <= length)) return [...names];
  const all = names.map(lettersOf);
  const cuts = all.map((name, seat) => cutsOf(name, all.toSpliced(seat, 1), seat, length));
  const isUnique = (cut: string, way: number): boolean =>
    cuts.filter((other) => other[way] === cut).length === 1;
  return cuts.map((own, seat) => own.find(isUnique) ?? names[seat] ?? '');
}
