import { parseNumber } from '../../formats/number.ts';
import { plainNumber } from '../../hp41/numberText.ts';
import { isText, type Value } from '../../hp41/value.ts';
import { inProgress } from '../../match/desk.ts';
import { isStuck } from '../../yams/generator.ts';
import { SEED } from '../../yams/layout.ts';
import type { Page } from '../state/page.ts';

const inR00 = ({ view }: Page): Value => view.shown().calculator.registers[SEED] ?? 0;

/** The seed of the game in progress, or else the one that the next game will have. */
export function seedText(page: Page): string {
  const shown = page.view.shown();
  const seed = (inProgress(shown) ? shown.game?.log.seed : null) ?? inR00(page);
  return isText(seed) ? page.text().tools.seedIsText : plainNumber(seed);
}

export const seedIsStuck = (page: Page): boolean =>
  page.view.setup().dice === 'original' && isStuck(inR00(page));

/** Answers with what is wrong with it, if anything. */
export function enterSeed(page: Page, typed: string): string | null {
  try {
    page.actions.chooseSeed(parseNumber(typed));
    return null;
  } catch (error) {
    return page.explain(error);
  }
}
