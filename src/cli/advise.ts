import { parseArgs } from 'node:util';
import { parsePosition, type PositionQuery } from '../formats/position.ts';
import { boxById, isHouse, type Rules } from '../game/rules.ts';
import { advise, type Advice } from '../solver/advice.ts';
import { adviseFor } from '../solver/chance.ts';
import { isEndgame, solveEndgame } from '../solver/endgame.ts';
import { solve, type Solution } from '../solver/solve.ts';
import type { RatedMove } from '../solver/turn.ts';
import { english } from '../text/english.ts';
import { forEachLine } from './input.ts';
import { warn } from './output.ts';
import { readRulesField, solvingBar } from './rules.ts';

export async function adviseCommand(args: string[]): Promise<void> {
  const { values, positionals } = parseArgs({
    args,
    options: { json: { type: 'boolean' } },
    allowPositionals: true,
  });
  if (positionals.length > 1) throw new Error(`advise reads one file, not ${positionals.length}`);

  const solutions = new Map<Rules, Solution>();
  function solved(rules: Rules): Solution {
    const solution = solutions.get(rules) ?? solve(rules, solvingBar(rules));
    // Each line may bring house rules of its own, so only their latest table is kept.
    if (isHouse(rules)) [...solutions.keys()].filter(isHouse).forEach((it) => solutions.delete(it));
    solutions.set(rules, solution);
    return solution;
  }

  function answer({ rules, position, target }: PositionQuery): Advice[] {
    if (target === undefined) return advise(solved(rules), position);
    const { card } = position;
    const solution = isEndgame(rules, card) ? solveEndgame(rules, card) : solved(rules);
    return adviseFor(solution, position, { target });
  }

  await forEachLine(positionals[0], (line, number) => {
    if (!line.trim()) return;
    const query = parsePosition(line, readRulesField);
    if (query.warning) warn(english.problems.onLine(number, query.warning(english.problems)));
    const moves = answer(query);
    console.log(values.json ? asJson(moves) : asText(query, moves));
  });
}

const asJson = (moves: readonly Advice[]): string =>
  JSON.stringify({
    moves: moves.map((move) => ({
      ...('box' in move ? { box: move.box } : { keep: move.keep.join('') }),
      expected: Number(move.expected.toFixed(4)),
      chance: move.chance,
    })),
  });

function inWords(rules: Rules, move: RatedMove): string {
  if ('box' in move) return `Fill ${english.rules.boxName(boxById(rules, move.box))}`;
  return move.keep.length > 0 ? `Keep ${move.keep.join(' ')}` : 'Throw all five';
}

function asText({ rules, position, target }: PositionQuery, moves: readonly Advice[]): string {
  const { card, dice, throwsLeft } = position;
  const best = Math.max(...moves.map((move) => move.expected));
  const row = (move: string, expected: string, cost: string, chance?: string): string =>
    `  ${move.padEnd(20)}${expected.padStart(9)}${cost.padStart(8)}${chance?.padStart(9) ?? ''}\n`;
  const throws = throwsLeft === 1 ? '1 throw' : `${throwsLeft} throws`;
  const exactness = isEndgame(rules, card) ? 'exact' : 'estimated';
  const aim = target === undefined ? '' : `, ${exactness} chances of ${target} or more`;
  return [
    `${english.rules.name(rules)}: ${dice.join(' ')}, ${throws} left${aim}\n`,
    row('Move', 'Expected', 'Cost', aim ? 'Chance' : undefined),
    ...moves.map((move) =>
      row(
        inWords(rules, move),
        move.expected.toFixed(2),
        (best - move.expected).toFixed(2),
        move.chance === undefined ? undefined : `${(100 * move.chance).toFixed(2)}%`,
      ),
    ),
  ].join('');
}
