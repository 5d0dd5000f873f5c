/** The largest house rules: nine lower boxes that each add up the dice, with Plus and Minus. */
import { sumPlus } from '../../src/game/scoring.ts';
import { YAMS } from '../../src/game/yams.ts';
import { houseRulesOf, type HouseRules } from '../../src/variants/house.ts';
import type { Figure } from './figure.ts';
import { runAlone, type Run } from './solverRun.ts';

const ROUNDS = 3;

const yams = houseRulesOf(YAMS, 'Nine boxes');
const LARGEST: HouseRules = {
  ...yams,
  bonus: { from: 63, points: 35 },
  boxes: [
    ...yams.boxes,
    { letter: 'P', ...sumPlus(5, 'pair') },
    { letter: 'A', ...sumPlus(0, 'chance') },
  ],
};

const leastCpu = (runs: Run[]): number => Math.min(...runs.map((run) => run.cpuSeconds));

export function largestHouseFigures(): Figure[] {
  const rounds = Array.from({ length: ROUNDS }, () => ({
    usual: runAlone('kernel', YAMS.id),
    largest: runAlone('kernel', LARGEST),
  }));
  const seconds = leastCpu(rounds.map(({ largest }) => largest));
  const slowDown = seconds / leastCpu(rounds.map(({ usual }) => usual));
  const megabytes = Math.max(...rounds.map(({ largest }) => largest.megabytes));
  return [
    {
      name: `Solve nine lower boxes with Plus and Minus, CPU time, best of ${ROUNDS}`,
      value: `${seconds.toFixed(2)} s, ${slowDown.toFixed(1)} times yams`,
    },
    {
      name: 'Solve nine lower boxes with Plus and Minus, peak memory of the process',
      value: `${megabytes.toFixed(0)} MB`,
    },
  ];
}
