/** How the figures of a reason are rounded, in any language. */

/** Two figures to compare: whole numbers, unless they would then be hard to tell apart. */
export function toCompare(figures: readonly [number, number], language: string): string[] {
  const places = Math.abs(figures[0] - figures[1]) < 2 ? 1 : 0;
  const format = { minimumFractionDigits: places, maximumFractionDigits: places };
  return figures.map((it) =>
    (Number(it.toFixed(places)) + 0).toLocaleString(language, format).replace('-', '−'),
  );
}

/** A small chance needs its tenth to be told from another. */
export const isSmall = (chance: number): boolean => chance < 0.0995;

/** Whether a chance is 0 or 1, but for the rounding of its sum. */
export const isCertain = (chance: number): boolean => Math.min(chance, 1 - chance) < 1e-9;
