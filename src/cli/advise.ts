import { parseArgs } from 'node:util';
import { parsePosition, type PositionQuery } from '../formats/position.ts';
import { boxById, isHouse, type Rules } from '../game/rules.ts';
import { bestAgainstNext } from '../match/grading.ts';
import { advise, type Advice } from '../solver/advice.ts';
import type { Aim } from '../solver/aim.ts';
import { adviseFor } from '../solver/chance.ts';
import { isEndgame, solveEndgame } from '../solver/endgame.ts';
import { reasonFor } from '../solver/reasons.ts';
import { solve, type Solution } from '../solver/solve.ts';
import type { RatedMove } from '../solver/turn.ts';
import { endsAfterKeeps, type TurnEnd } from '../solver/turnEnds.ts';
import { english } from '../text/english.ts';
import { printable } from '../text/problem.ts';
import { reasonInWords } from '../text/reasons.ts';
import { forEachLine } from './input.ts';
import { warn } from './output.ts';
import { readRulesField, solvingBar } from './rules.ts';

interface Answer extends PositionQuery {
  readonly solution: Solution;
  readonly aim: Aim | undefined;
  /** Best first. */
  readonly moves: readonly Advice[];
}

const BLANK_OR_COMMENT = /^\s*($|\/\/|\/\*((?!\*\/).)*\*\/\s*$)/;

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

  function answer(query: PositionQuery): Answer {
    const { rules, position, target } = query;
    const aim = target === undefined ? undefined : { target };
    const { card } = position;
    const solution = aim && isEndgame(rules, card) ? solveEndgame(rules, card) : solved(rules);
    const moves = aim ? adviseFor(solution, position, aim) : advise(solution, position);
    return { ...query, solution, aim, moves };
  }

  await forEachLine(positionals[0], (line, number) => {
    if (BLANK_OR_COMMENT.test(line)) return;
    const query = parsePosition(line, readRulesField);
    if (query.warning) warn(english.problems.onLine(number, query.warning(english.problems)));
    console.log((values.json ? asJson : asText)(answer(query)));
  });
}

const toPlaces = (places: number, figure: number): number => Number(figure.toFixed(places));

function asJson({ solution, position, aim, moves }: Answer): string {
  const endsAfter = endsAfterKeeps(solution, position, aim);
  // The rarest end has a chance of 6 to the power -10, so a chance needs this many decimals.
  const spell = ({ box, chance, points }: TurnEnd): TurnEnd => ({
    box,
    chance: toPlaces(12, chance),
    points: toPlaces(4, points),
  });
  return JSON.stringify({
    moves: moves.map((move) => ({
      ...('box' in move ? { box: move.box } : { keep: move.keep.join('') }),
      expected: toPlaces(4, move.expected),
      chance: move.chance,
      ...('keep' in move && { ends: endsAfter(move.keep).map(spell) }),
    })),
  });
}

/** Empty if there is only one move. */
function reasonForBest({ rules, solution, position, aim, moves }: Answer): string {
  const comparison = bestAgainstNext(moves, aim);
  if (!comparison) return '';
  const reason = reasonFor(solution, position, comparison);
  const { why, outcome } = reasonInWords(rules, position, reason, english);
  return `Why: ${printable(`${why} ${outcome}`.trim())}\n`;
}

function inWords(rules: Rules, move: RatedMove): string {
  if ('box' in move) return `Fill ${english.rules.boxName(boxById(rules, move.box))}`;
  return move.keep.length > 0 ? `Keep ${move.keep.join(' ')}` : 'Throw all five';
}

function asText(answer: Answer): string {
  const { rules, position, target, moves } = answer;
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
    reasonForBest(answer),
  ].join('');
}
