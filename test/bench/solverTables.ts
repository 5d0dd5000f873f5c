/** The processor time of a whole solve, with its model, against the baseline and the plain solver. */
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { sumPlus } from '../../src/game/scoring.ts';
import { HOUSE_VERSION, type HouseRules } from '../../src/variants/house.ts';
import { FAMILIES, type PlainRules } from '../../src/variants/ruleSets.ts';
import type { Figure } from './figure.ts';
import { BASELINE, buildBaseline, type Baseline } from './solverBaseline.ts';
import { runAlone, type Run } from './solverRun.ts';

const ROUNDS = 3;
const SAME_MEAN = 0.0001;

/** The most rows and columns that house rules can have, and boxes in which every throw scores. */
const SLOWEST: HouseRules = {
  version: HOUSE_VERSION,
  name: 'the slowest house rules',
  bonus: { from: 53, points: 35, perPointOver: 1 },
  fiveAlikeAgain: 100,
  boxes: [
    { letter: '+', ...sumPlus(0, 'plus') },
    { letter: '-', ...sumPlus(0, 'minus') },
    { letter: 'Y', ...sumPlus(50, 'fiveAlike') },
    ...[...'ABCDEF'].map((letter, points) => ({ letter, ...sumPlus(points, 'chance') })),
  ],
};

const quickest = (runs: Run[]): Run => runs.toSorted((a, b) => a.cpuSeconds - b.cpuSeconds)[0]!;

function speedUp(run: Run, other: Run): string {
  if (Math.abs(run.mean - other.mean) > SAME_MEAN) {
    throw new Error(`two solvers disagree: ${run.mean} and ${other.mean}`);
  }
  const ratio = other.cpuSeconds / run.cpuSeconds;
  return `${ratio.toFixed(2)} times as fast as ${other.cpuSeconds.toFixed(2)} s`;
}

function* figuresOf(rules: PlainRules, baseline: Baseline): Generator<Figure> {
  const name = `Solve ${typeof rules === 'string' ? rules : rules.name}`;
  const runs: Run[] = [];
  const baselineRuns: Run[] = [];
  // Taking turns lets a busy spell of the machine slow both alike.
  for (let round = 0; round < ROUNDS; round++) {
    runs.push(runAlone('kernel', rules));
    if (baseline) baselineRuns.push(baseline('kernel', rules));
  }
  const run = quickest(runs);
  const megabytes = Math.max(...runs.map((it) => it.megabytes));
  yield {
    name: `${name}, CPU time, best of ${ROUNDS}`,
    value: `${run.cpuSeconds.toFixed(2)} s, with a peak of ${megabytes.toFixed(0)} MB`,
  };
  if (baseline) {
    yield { name: `${name}, against ${BASELINE}`, value: speedUp(run, quickest(baselineRuns)) };
  }
  // Larger tables would take the plain solver minutes.
  if (rules === 'yahtzee') {
    const plain = runAlone('plain', rules);
    yield { name: `${name}, against plain TypeScript`, value: speedUp(run, plain) };
  }
}

export async function* tableFigures(): AsyncGenerator<Figure> {
  const folder = mkdtempSync(join(tmpdir(), 'hp41-yams-baseline-'));
  try {
    const baseline = await buildBaseline(folder);
    if (!baseline) {
      yield {
        name: `Solve, against ${BASELINE}`,
        value: 'not measured: that commit is not in this copy of the project',
      };
    }
    for (const rules of [...FAMILIES.map(([{ id }]) => id), SLOWEST]) {
      yield* figuresOf(rules, baseline);
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
}
