import { parseArgs } from 'node:util';
import { parsePosition } from '../formats/position.ts';
import type { Position } from '../game/move.ts';
import { boxById, type Rules } from '../game/rules.ts';
import { advise as rateMoves, type RatedMove } from '../solver/advice.ts';
import { solve, type Solution } from '../solver/solve.ts';
import { english } from '../text/english.ts';
import { forEachLine } from './input.ts';
import { progressBar } from './progress.ts';

export async function advise(args: string[]): Promise<void> {
  const { values, positionals } = parseArgs({
    args,
    options: { json: { type: 'boolean' } },
    allowPositionals: true,
  });
  if (positionals.length > 1) throw new Error(`advise reads one file, not ${positionals.length}`);

  const solutions = new Map<Rules, Solution>();
  await forEachLine(positionals[0], (line) => {
    if (!line.trim()) return;
    const { rules, position } = parsePosition(line);
    const solution = solutions.get(rules) ?? solve(rules, progressBar(`Solving ${rules.id}`));
    solutions.set(rules, solution);
    const moves = rateMoves(solution, position);
    console.log(values.json ? asJson(moves) : asText(rules, position, moves));
  });
}

const asJson = (moves: readonly RatedMove[]): string =>
  JSON.stringify({
    moves: moves.map((move) => ({
      ...('box' in move ? { box: move.box } : { keep: move.keep.join('') }),
      expected: Number(move.expected.toFixed(4)),
    })),
  });

function inWords(rules: Rules, move: RatedMove): string {
  if ('box' in move) return `Fill ${english.rules.boxName(boxById(rules, move.box))}`;
  return move.keep.length > 0 ? `Keep ${move.keep.join(' ')}` : 'Throw all five';
}

function asText(rules: Rules, { dice, throwsLeft }: Position, moves: readonly RatedMove[]): string {
  const best = Math.max(...moves.map((move) => move.expected));
  const row = (move: string, expected: string, cost: string): string =>
    `  ${move.padEnd(20)}${expected.padStart(9)}${cost.padStart(8)}\n`;
  const throws = throwsLeft === 1 ? '1 throw' : `${throwsLeft} throws`;
  return [
    `${english.rules.name(rules)}: ${dice.join(' ')}, ${throws} left\n`,
    row('Move', 'Expected', 'Cost'),
    ...moves.map((move) =>
      row(inWords(rules, move), move.expected.toFixed(2), (best - move.expected).toFixed(2)),
    ),
  ].join('');
}
