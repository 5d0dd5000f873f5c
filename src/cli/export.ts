import { parseArgs } from 'node:util';
import { makeProgramFile } from '../formats/programs/load.ts';
import { yamsProgram } from '../formats/programs/yams.ts';
import { SOLO } from '../match/game.ts';
import { writeFile } from './output.ts';
import { readRules, RULES_FLAG } from './rules.ts';

const FLAGS = { rules: RULES_FLAG } as const;

export async function exportCommand(args: string[]): Promise<void> {
  const { values, positionals } = parseArgs({ args, allowPositionals: true, options: FLAGS });
  const [file, extra] = positionals;
  if (!file || extra !== undefined) {
    throw new Error(
      'export takes one file: a name that ends in .raw, .wnd or .svg, or any other for a listing',
    );
  }
  const program = yamsProgram({ ...SOLO, rules: await readRules(values.rules) });
  await writeFile(file, makeProgramFile(file, program));
}
