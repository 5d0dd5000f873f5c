/** House rules so widespread that they come built in. */
import type { Rules } from '../game/rules.ts';
import { flat, sumOfMatching, sumPlus } from '../game/scoring.ts';
import { buildRules } from './house.ts';

/** A common French score sheet. */
export const FAMILY_YAMS: Rules = buildRules('family-yams', {
  bonus: { from: 63, points: 35 },
  boxes: [
    { letter: '+', ...sumPlus(0, 'chance') },
    { letter: 'B', ...sumOfMatching('threeAlike') },
    { letter: 'C', ...sumOfMatching('fourAlike') },
    { letter: 'F', ...flat(25, 'fullHouse') },
    { letter: 'P', ...flat(30, 'oneToFive') },
    { letter: 'G', ...flat(40, 'twoToSix') },
    { letter: 'Y', ...flat(50, 'fiveAlike') },
  ],
});

/** The Scandinavian game. */
export const YATZY: Rules = buildRules('yatzy', {
  bonus: { from: 63, points: 50 },
  boxes: [
    { letter: 'P', ...sumOfMatching('pair') },
    { letter: 'D', ...sumOfMatching('twoPairs') },
    { letter: 'B', ...sumOfMatching('threeAlike') },
    { letter: 'C', ...sumOfMatching('fourAlike') },
    { letter: 'S', ...flat(15, 'oneToFive') },
    { letter: 'L', ...flat(20, 'twoToSix') },
    { letter: 'F', ...sumPlus(0, 'fullHouse') },
    { letter: '+', ...sumPlus(0, 'chance') },
    { letter: 'Y', ...flat(50, 'fiveAlike'), name: 'Yatzy' },
  ],
});
