import { advise } from '../../src/solver/advice.ts';
import { reasonFor } from '../../src/solver/reasons.ts';
import { solve } from '../../src/solver/solve.ts';
import { english } from '../../src/text/english.ts';
import { reasonInWords } from '../../src/text/reasons.ts';
import { rulesById } from '../../src/variants/ruleSets.ts';
import { randomGame } from '../solver/games.ts';
import { quantile, type Figure } from './figure.ts';
import { tableFigures } from './solverTables.ts';

const GAMES_OF_ADVICE = 200;
const GAMES_OF_REASONS = 20;

function adviceFigure(rulesId: string): Figure {
  const rules = rulesById(rulesId);
  const solution = solve(rules);
  const times = Array.from({ length: GAMES_OF_ADVICE }, (_, game) => randomGame(rules, `${game}`))
    .flatMap((game) => game.decisions)
    .map(({ position }) => {
      const started = performance.now();
      advise(solution, position);
      return performance.now() - started;
    });
  const [median, slow] = [0.5, 0.99].map((share) => quantile(times, share));
  return {
    name: `Advice for one ${rulesId} position`,
    value: `${median!.toFixed(2)} ms (99th percentile ${slow!.toFixed(2)} ms)`,
  };
}

/** For blind moves, each against the best. */
function reasonFigure(rulesId: string): Figure {
  const rules = rulesById(rulesId);
  const solution = solve(rules);
  const times = Array.from({ length: GAMES_OF_REASONS }, (_, game) => randomGame(rules, `${game}`))
    .flatMap((game) => game.decisions)
    .map(({ position, move }) => {
      const [better] = advise(solution, position);
      const started = performance.now();
      reasonInWords(
        rules,
        position,
        reasonFor(solution, position, { better, worse: move }),
        english,
      );
      return performance.now() - started;
    });
  const [median, slow] = [0.5, 0.99].map((share) => quantile(times, share));
  return {
    name: `A reason for one ${rulesId} move`,
    value: `${median!.toFixed(2)} ms (99th percentile ${slow!.toFixed(2)} ms, slowest ${Math.max(...times).toFixed(1)} ms)`,
  };
}

export async function* benchSolver(): AsyncGenerator<Figure> {
  yield* tableFigures();
  yield adviceFigure('yahtzee');
  yield adviceFigure('yams');
  yield reasonFigure('yams');
}
