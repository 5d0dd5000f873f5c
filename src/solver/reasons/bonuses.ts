/** The arguments about the upper bonus and the extra bonus. */
import { extraEarnedBy } from '../../game/card.ts';
import type { Argument } from './arguments.ts';
import { areBoxes, isWorthTelling, type Sides } from './sides.ts';

/** Two chances of the bonus that are closer may differ only by the error of their estimates. */
const CLEAR_CHANCE = 0.04;

/** Below this chance of five alike, its effect on the extra bonus is within the outlook's error. */
const LEAST_FIVE_ALIKE_CHANCE = 0.08;

/** A keep that gains fewer points in the bonus is not said to help it. */
const WORTH_NAMING = 0.75;

export function aboutBonusChance(sides: Sides, isContrast = false): Argument[] {
  const { rules, better, worse } = sides;
  const isLargeGain = isWorthTelling(better.parts.bonus - worse.parts.bonus, sides);
  // Outlooks are slow. Two fills need theirs anyway; for a keep, the bonus must be a likely cause.
  if (!isLargeGain && !areBoxes(sides)) return [];
  const chances = [better.outlook().bonusChance, worse.outlook().bonusChance] as const;
  const more = chances[0] - chances[1];
  const isCause =
    more >= CLEAR_CHANCE && (isLargeGain || isWorthTelling(more * rules.bonus.points, sides));
  return isCause ? [{ kind: 'bonusChance', chances, isContrast }] : [];
}

export function aboutBonus(sides: Sides, isContrast = false): Argument[] {
  const { better, worse, lead } = sides;
  const chance = aboutBonusChance(sides, isContrast);
  if (chance.length > 0) return chance;
  const gain = better.parts.bonus - worse.parts.bonus;
  const isCause =
    lead === 'bonus' ||
    ('keep' in better.move && gain >= WORTH_NAMING && isWorthTelling(gain, sides));
  return isCause ? [{ kind: 'helpsBonus', isContrast }] : [];
}

export function aboutExtra(sides: Sides): Argument[] {
  const { rules, card, dice, better, worse } = sides;
  if (!rules.extra) return [];
  const { box } = rules.extra;
  const [move, other] = [better.move, worse.move];
  if ('box' in move && 'keep' in other && extraEarnedBy(rules, card, dice) > 0)
    return [{ kind: 'earnsExtra' }];
  const isScored =
    'box' in move
      ? move.box === box && move.points > 0
      : better.goals.some(
          (goal) => 'box' in goal && goal.box === box && goal.chance >= LEAST_FIVE_ALIKE_CHANCE,
        );
  const isMissed = 'box' in other && other.box === box && other.points === 0;
  if (!isScored && !isMissed) return [];
  const more = better.outlook().extraPoints - worse.outlook().extraPoints;
  return isWorthTelling(more, sides) ? [{ kind: 'decidesExtra', box, isScored: !isMissed }] : [];
}
