/** How the figures of a reason are rounded, in any language. */

/** Two figures to compare: whole numbers, unless they would then be hard to tell apart. */
export function toCompare(one: number, other: number): [number, number] {
  const places = Math.abs(one - other) < 2 ? 1 : 0;
  return [Number(one.toFixed(places)), Number(other.toFixed(places))];
}

/** Whether a chance is as good as certain, so that a sentence need not give it. */
export const isAlways = (chance: number): boolean => chance > 0.995;
