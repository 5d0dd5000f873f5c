/** Whether two rule sets are one game, whatever their names, their letters and their order. */
import { DICE_COUNT, handfuls } from './dice.ts';
import { isLower, type Box, type Rules } from './rules.ts';

const known = new WeakMap<Rules, string>();

function everyScoreOf(rules: Rules): string {
  const { boxes, bonus, pair, extra, joker } = rules;
  const throws = handfuls(DICE_COUNT);
  const spell = ({ id, score }: Box): string =>
    [id === pair?.high, id === pair?.low, id === extra?.box, throws.map(score)].join();
  const spelled = JSON.stringify([
    bonus.points > 0 && [bonus.from, bonus.points],
    extra?.points,
    joker !== undefined,
    boxes.filter(isLower).map(spell).sort(),
  ]);
  known.set(rules, spelled);
  return spelled;
}

const scoresOf = (rules: Rules): string => known.get(rules) ?? everyScoreOf(rules);

export const scoreAlike = (one: Rules, other: Rules): boolean =>
  one === other || scoresOf(one) === scoresOf(other);

/** The first of each game. */
export const distinctGames = (all: readonly Rules[]): Rules[] =>
  [...new Set(all)].filter((one, at, list) => list.findIndex((it) => scoreAlike(it, one)) === at);
