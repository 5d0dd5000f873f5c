/**
 * The CX's built-in modules. Their names and bytes are always known. The code of extended memory and
 * of the time functions is in an extension, which the host fetches when it is first wanted.
 */
import { fail } from '../errors.ts';
import type { ExtensionName } from '../facts.ts';
import { xromCode } from '../program/encode.ts';
import { ExtensionWanted } from '../program/run.ts';
import type { Cpu, Definition, Flow } from '../state.ts';
import { define } from './define.ts';
import { EXTENDED } from './extended.ts';

export interface Module {
  readonly header: string;
  readonly definitions: readonly Definition[];
}

export function runExtension(cpu: Cpu, extension: ExtensionName, name: string): Flow {
  const effects = cpu.host.extensions[extension];
  if (!effects) throw new ExtensionWanted(extension);
  return (effects[name] ?? fail('NONEXISTENT'))(cpu);
}

/** The functions are numbered on from the header, which is XROM `rom`,`first`. */
function module(
  header: string,
  [rom, first]: [number, number],
  extension: ExtensionName,
  names: string,
): Module {
  const headerCode = xromCode(rom, first);
  const definitions = names.split(/\s+/).map((name, index) => {
    const run = EXTENDED[name] ?? ((cpu: Cpu) => runExtension(cpu, extension, name));
    return define(name, headerCode + 1 + index, run);
  });
  return { header, definitions };
}

export const TIME_MODULES: readonly Module[] = [
  module(
    '-TIME  2C',
    [26, 0],
    'time',
    `ADATE ALMCAT ALMNOW ATIME ATIME24 CLK12 CLK24 CLKT CLKTD CLOCK CORRECT DATE DATE+ DDAYS DMY
    DOW MDY RCLAF RCLSW RUNSW SETAF SETDATE SETIME SETSW STOPSW SW T+X TIME XYZALM`,
  ),
  module('-CX TIME', [26, 30], 'time', 'CLALMA CLALMX CLRALMS RCLALM SWPT'),
];

export const EXTENDED_MODULES: readonly Module[] = [
  module(
    '-EXT FCN 2D',
    [25, 0],
    'files',
    `ALENG ANUM APPCHR APPREC ARCLREC AROT ATOX CLFL CLKEYS CRFLAS CRFLD DELCHR DELREC EMDIR FLSIZE
    GETAS GETKEY GETP GETR GETREC GETRX GETSUB GETX INSCHR INSREC PASN PCLPS POSA POSFL PSIZE PURFL
    RCLFLAG RCLPT RCLPTA REGMOVE REGSWAP SAVEAS SAVEP SAVER SAVERX SAVEX SEEKPT SEEKPTA SIZE?
    STOFLAG X<>F XTOA`,
  ),
  module(
    '-CX EXT FCN',
    [25, 48],
    'files',
    'ASROOM CLRGX ED EMDIRX EMROOM GETKEYX RESZFL ΣREG? X=NN? X≠NN? X<NN? X<=NN? X>NN? X>=NN?',
  ),
];
