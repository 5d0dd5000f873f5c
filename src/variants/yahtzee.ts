/** The Yahtzee family: today's official rules, MicroLink Yaht and the Timex game. */
import type { Dice } from '../game/dice.ts';
import { isLower, lowerBox, UPPER_BOXES } from '../game/rules.ts';
import type { Box, Placement, Rules, RulesFamily } from '../game/rules.ts';
import { flat, payout, sumPlus } from '../game/scoring.ts';

const boxes = (fiveAlikeName: string, largeStraight: number): Box[] => [
  ...UPPER_BOXES,
  lowerBox('chance', '+', sumPlus(0, 'chance')),
  lowerBox('threeOfAKind', 'B', sumPlus(0, 'threeAlike')),
  lowerBox('fourOfAKind', 'C', sumPlus(0, 'fourAlike')),
  lowerBox('fullHouse', 'F', flat(25, 'fullHouse')),
  { ...lowerBox('yahtzee', 'Y', flat(50, 'fiveAlike')), name: fiveAlikeName },
  lowerBox('smallStraight', 'S', flat(30, 'fourInARow')),
  lowerBox('largeStraight', 'L', flat(largeStraight, 'fiveInARow')),
];

function forcedJoker(dice: Dice, open: readonly Box[]): Placement[] | null {
  if (open.some((box) => box.id === 'yahtzee')) return null;
  const own = open.find((box) => box.face === dice[0]);
  if (own) return [{ box: own, points: own.score(dice) }];
  const lower = open.filter(isLower);
  if (lower.length > 0) return lower.map((box) => ({ box, points: payout(box.scoring, dice) }));
  return open.map((box) => ({ box, points: 0 }));
}

const TIMEX: Rules = { id: 'timex', boxes: boxes('Yahtzee', 40), bonus: { from: 63, points: 35 } };

const hundredEach = { extra: { box: 'yahtzee', points: 100 } };
const yaht = { ...TIMEX, boxes: boxes('Yaht', 35) };

export const YAHTZEE_FAMILY: RulesFamily = [
  { ...TIMEX, ...hundredEach, id: 'yahtzee', joker: forcedJoker },
  { ...yaht, ...hundredEach, id: 'yaht' },
  { ...yaht, id: 'yaht-no-bonus' },
  TIMEX,
];
