/** How long the YAMS listing keeps a player waiting at the real machine's pace, over the example. */
import { EXAMPLE } from '../../src/formats/example.ts';
import { yamsProgram } from '../../src/formats/programs/yams.ts';
import { LINES_A_SECOND, waitingFor } from '../../src/hp41/keyboard/advance.ts';
import { encode } from '../../src/hp41/program/encode.ts';
import { EMPTY_DESK } from '../../src/match/desk.ts';
import { factOf } from '../../src/match/facts.ts';
import { SOLO } from '../../src/match/game.ts';
import { copyYams } from '../../src/match/yamsCopy.ts';
import { withSeed } from '../../src/match/ownRegisters.ts';
import { step } from '../../src/match/step.ts';
import { turnsLeft } from '../../src/yams/registers.ts';
import type { Figure } from './figure.ts';

const CONTEXT = { setup: SOLO, now: 0 };

/** The next desk, and the lines that ran until the program waited again, paused or stopped. */
function afterKey(before, key) {
  let { desk } = step(before, key, CONTEXT);
  let lines = 0;
  while (waitingFor(desk.calculator)?.kind === 'lines') {
    const next = step(desk, { lines: Infinity }, CONTEXT);
    desk = next.desk;
    lines += factOf(next.facts, 'ran')!.lines;
  }
  return { desk, lines };
}

export async function benchYamsPace(): Promise<Figure[]> {
  const longest = { 'a mark': 0, 'R/S': 0, 'ENTER↑': 0, 'a box': 0 };
  let { desk } = afterKey(withSeed(copyYams(EMPTY_DESK, SOLO).desk, EXAMPLE.seed), 'R/S');
  for (const key of EXAMPLE.events) {
    const next = afterKey(desk, key);
    const fills = turnsLeft(next.desk.calculator) < turnsLeft(desk.calculator);
    const kind = fills ? 'a box' : ({ ENTER: 'ENTER↑', 'R/S': 'R/S' }[key] ?? 'a mark');
    longest[kind] = Math.max(longest[kind], next.lines / LINES_A_SECOND);
    desk = next.desk;
  }
  const bytes = encode(yamsProgram(SOLO)).length;
  return [
    {
      name: 'The YAMS listing',
      value: `${bytes} bytes`,
    },
    ...Object.entries(longest).map(([kind, seconds]) => ({
      name: `Its longest wait after ${kind}, at ${LINES_A_SECOND} lines a second`,
      value: `${seconds.toFixed(1)} s`,
    })),
  ];
}
