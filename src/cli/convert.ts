import { existsSync, realpathSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { LIMITS } from '../formats/limits.ts';
import { isRawName, makeProgramFile, parseProgramFile } from '../formats/programs/load.ts';
import { readFile } from './input.ts';
import { warnAbout, writeFile } from './output.ts';
import { calculatorWith, MODULE_FLAGS } from './ports.ts';

/** Asks the system, since a link or, on macOS and Windows, other capitals can name the same file. */
const areOneFile = (one: string, other: string): boolean =>
  existsSync(one) && existsSync(other) && realpathSync.native(one) === realpathSync.native(other);

export async function convertCommand(args: string[]): Promise<void> {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: MODULE_FLAGS,
  });
  const [from, to, extra] = positionals;
  if (!from || !to || extra !== undefined) throw new Error('convert takes two files, IN and OUT');
  if (from !== '-' && areOneFile(from, to)) {
    throw new Error(`convert will not write over ${from}, which it reads`);
  }
  if (!isRawName(from) && !/(^-|\.(raw|txt|wnd|svg))$/i.test(to)) {
    throw new Error(
      `cannot tell what ${to} is to be: end its name in .raw, .txt for a listing, or .wnd or .svg for the wand`,
    );
  }
  const { slots } = await calculatorWith(values);
  const { instructions, warnings } = await readFile(from, LIMITS.programBytes, (bytes) =>
    parseProgramFile(from, bytes, slots),
  );
  await writeFile(to, makeProgramFile(to, instructions, slots));
  warnAbout(from, warnings);
}
