/** The processor time of a whole solve, with its model, against the baseline and the plain solver. */
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { sumPlus } from '../../src/game/scoring.ts';
import { HOUSE_VERSION, type HouseRules } from '../../src/variants/house.ts';
import { FAMILIES, type PlainRules } from '../../src/variants/ruleSets.ts';
import { quantile, type Figure } from './figure.ts';
import { BASELINE, buildBaseline, type Baseline } from './solverBaseline.ts';
import { runAlone, type Run } from './solverRun.ts';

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

const medianTime = (runs: Run[]): string =>
  `${quantile(
    runs.map((it) => it.cpuSeconds),
    0.5,
  ).toFixed(2)} s`;

/** The machine's own speed drifts, so each run is compared with the other solver's next one. */
function speedUp(runs: Run[], others: Run[]): string {
  const ratios = others.map((other, round) => {
    const run = runs[round]!;
    if (Math.abs(run.mean - other.mean) > SAME_MEAN) {
      throw new Error(`two solvers disagree: ${run.mean} and ${other.mean}`);
    }
    return other.cpuSeconds / run.cpuSeconds;
  });
  const range = [Math.min(...ratios), Math.max(...ratios)].map((it) => it.toFixed(2)).join(' to ');
  const ratio = `${quantile(ratios, 0.5).toFixed(2)} times as fast as ${medianTime(others)}`;
  return ratios.length > 1 ? `${ratio} (${range})` : ratio;
}

function* figuresOf(rules: PlainRules, baseline: Baseline): Generator<Figure> {
  const name = `Solve ${typeof rules === 'string' ? rules : rules.name}`;
  const runs: Run[] = [];
  const baselineRuns: Run[] = [];
  const rounds = rules === SLOWEST ? 3 : 9;
  for (let round = 0; round < rounds; round++) {
    runs.push(runAlone('kernel', rules));
    if (baseline) baselineRuns.push(baseline('kernel', rules));
  }
  const megabytes = Math.max(...runs.map((it) => it.megabytes));
  yield {
    name: `${name}, CPU time, median of ${rounds}`,
    value: `${medianTime(runs)}, with a peak of ${megabytes.toFixed(0)} MB`,
  };
  if (baseline) {
    yield { name: `${name}, against ${BASELINE}`, value: speedUp(runs, baselineRuns) };
  }
  // Larger tables would take the plain solver minutes.
  if (rules === 'yahtzee') {
    const plain = runAlone('plain', rules);
    yield { name: `${name}, against plain TypeScript`, value: speedUp(runs.slice(-1), [plain]) };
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
