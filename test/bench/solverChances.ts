import { EMPTY_CARD, openBoxes, total, type Card } from '../../src/game/card.ts';
import { sum } from '../../src/game/dice.ts';
import type { Rules } from '../../src/game/rules.ts';
import { adviseFor } from '../../src/solver/chance.ts';
import { solveEndgame } from '../../src/solver/endgame.ts';
import { boxesIn, modelOf } from '../../src/solver/model.ts';
import { countBoxes } from '../../src/solver/outcomes.ts';
import { playTurn } from '../../src/solver/play.ts';
import { strategyAt } from '../../src/solver/players.ts';
import { solve } from '../../src/solver/solve.ts';
import { rulesById } from '../../src/variants/ruleSets.ts';
import { seededDie } from '../solver/games.ts';
import { quantile, type Figure } from './figure.ts';

const GAMES = 10;
const POINTS_TO_GO = 80;

/** The processor's time, in milliseconds, which other programs disturb less than the clock's. */
function timeOf(work: () => unknown): number {
  const started = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(started);
  return (user + system) / 1000;
}

/** A card for every four open boxes, with the bonus at stake and five of a kind made if it can be. */
function endgames(rules: Rules): Card[] {
  return Array.from({ length: 2 ** rules.boxes.length }, (_, open) => open)
    .filter((open) => countBoxes(open) === 4)
    .map((open) => {
      const scores = boxesIn(rules, ~open).map(({ id, face = 0, score }) => [
        id,
        score(face ? [face, face, face, 7 - face, 7 - face] : [4, 4, 4, 4, 4]),
      ]);
      return { scores: Object.fromEntries(scores), extras: 0 };
    });
}

const summed = (times: number[]): string =>
  `${Math.max(...times).toFixed(0)} ms (median ${quantile(times, 0.5).toFixed(0)} ms)`;

function exactFigure(rules: Rules): Figure {
  modelOf(rules);
  const times = endgames(rules).map((card) => {
    const position = { card, dice: [1, 2, 3, 4, 6], throwsLeft: 2 };
    const target = total(rules, card) + POINTS_TO_GO;
    return timeOf(() => adviseFor(solveEndgame(rules, card), position, { target }));
  });
  return {
    name: `Exact chances in ${rules.id}, the slowest of ${times.length} sets of four boxes`,
    value: summed(times),
  };
}

async function championFigure(rules: Rules): Promise<Figure> {
  const solution = solve(rules);
  const throwDie = seededDie('champions');
  const times: number[][] = [];
  for (let game = 0; game < GAMES; game++) {
    // A solution of its own remembers no forecasts, like that of a page which has just opened.
    const champion = await strategyAt('champion', rules, () => ({ ...solution }));
    let [card, rival] = [EMPTY_CARD, EMPTY_CARD];
    const turns: number[] = [];
    while (openBoxes(rules, card).length > 0) {
      turns.push(timeOf(() => champion(card, [rival])));
      const { rate } = champion(card, [rival]);
      [card, rival] = [rival, playTurn(rules, card, throwDie, (...at) => rate(...at)[0]!)];
    }
    times.push(turns);
  }
  const perGame = sum(times.flat()) / GAMES / 2;
  return {
    name: `The champion's slowest turn in ${GAMES} games head to head of ${rules.id}`,
    value: `${summed(times.flat())}, ${perGame.toFixed(0)} ms a card`,
  };
}

export async function benchChances(): Promise<Figure[]> {
  const ruleSets = ['yahtzee', 'yams', 'yatzy'].map(rulesById);
  const figures = ruleSets.map(exactFigure);
  for (const rules of ruleSets) figures.push(await championFigure(rules));
  return figures;
}
