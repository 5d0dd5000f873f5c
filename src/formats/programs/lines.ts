/** What both formats share: a file is a run of instructions, in which each END closes a program. */
import { END } from '../../hp41/program/instruction.ts';
import type { Instruction } from '../../hp41/state.ts';
import { reading, refuse, type Problems } from '../../text/problem.ts';

const isEnd = ({ kind }: Instruction): boolean => kind === 'end';

/** Gives the last program its END, and drops the empty one that `.END.` would make after it. */
export function withOneEnd(instructions: readonly Instruction[]): Instruction[] {
  if (instructions.length === 0) refuse((say) => say.program.empty);
  return [...instructions.slice(0, instructions.findLastIndex((line) => !isEnd(line)) + 1), END];
}

/** Words a remark on the instruction at this index with its line, and its program if not the first. */
export const atProgramLine =
  (instructions: readonly Instruction[], at: number) =>
  (say: Problems, why: string): string => {
    const before = instructions.slice(0, at);
    const [line, ends] = [at - before.findLastIndex(isEnd), before.filter(isEnd).length];
    return ends === 0 ? say.onLine(line, why) : say.program.inLaterProgram(line, ends + 1, why);
  };

export const onProgramLine = <T>(
  instructions: readonly Instruction[],
  at: number,
  read: () => T,
): T => reading(atProgramLine(instructions, at), read);
