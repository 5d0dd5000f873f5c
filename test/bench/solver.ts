import { advise } from '../../src/solver/advice.ts';
import { reasonFor } from '../../src/solver/reasons.ts';
import { solve } from '../../src/solver/solve.ts';
import { fullEnglish } from '../../src/text/fullEnglish.ts';
import { reasonInWords } from '../../src/text/reasons.ts';
import { rulesById } from '../../src/variants/ruleSets.ts';
import { randomGame } from '../solver/games.ts';
import { quantile, type Figure } from './figure.ts';
import { largestHouseFigures } from './solverHouse.ts';
import { runAlone, type Run } from './solverRun.ts';

const ROUNDS = 3;
const GAMES_OF_ADVICE = 200;

const quickest = (runs: Run[]): Run => runs.toSorted((a, b) => a.seconds - b.seconds)[0]!;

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
  const times = Array.from({ length: GAMES_OF_ADVICE }, (_, game) => randomGame(rules, `${game}`))
    .flatMap((game) => game.decisions)
    .map(({ position, move }) => {
      const [better] = advise(solution, position);
      const started = performance.now();
      reasonInWords(
        rules,
        position,
        reasonFor(solution, position, { better, worse: move }),
        fullEnglish,
      );
      return performance.now() - started;
    });
  const [median, slow] = [0.5, 0.99].map((share) => quantile(times, share));
  return {
    name: `A reason for one ${rulesId} move`,
    value: `${median!.toFixed(2)} ms (99th percentile ${slow!.toFixed(2)} ms, slowest ${Math.max(...times).toFixed(1)} ms)`,
  };
}

export async function benchSolver(): Promise<Figure[]> {
  const rounds = Array.from({ length: ROUNDS }, () => ({
    yahtzee: runAlone('kernel', 'yahtzee'),
    yams: runAlone('kernel', 'yams'),
  }));
  const yahtzee = quickest(rounds.map((round) => round.yahtzee));
  const yams = quickest(rounds.map((round) => round.yams));
  const megabytes = Math.max(...rounds.map((round) => round.yams.megabytes));
  const plain = runAlone('plain', 'yahtzee');
  if (Math.abs(plain.mean - yahtzee.mean) > 0.001) throw new Error('the two solvers disagree');

  const speedUp = plain.seconds / yahtzee.seconds;
  const slowDown = yams.seconds / yahtzee.seconds;
  return [
    {
      name: `Solve yahtzee, one thread, best of ${ROUNDS}`,
      value: `${yahtzee.seconds.toFixed(2)} s`,
    },
    {
      name: 'Solve yahtzee, against plain TypeScript',
      value: `${speedUp.toFixed(1)} times faster than ${plain.seconds.toFixed(1)} s`,
    },
    {
      name: `Solve yams, one thread, best of ${ROUNDS}`,
      value: `${yams.seconds.toFixed(2)} s, ${slowDown.toFixed(1)} times yahtzee`,
    },
    {
      name: 'Solve yams, peak memory of the process',
      value: `${megabytes.toFixed(0)} MB`,
    },
    ...largestHouseFigures(),
    adviceFigure('yahtzee'),
    adviceFigure('yams'),
    reasonFigure('yams'),
  ];
}
