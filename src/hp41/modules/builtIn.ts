/** The CX's built-in modules: the time functions, and the extended functions with their files. */
import { define, type Effects } from '../functions/define.ts';
import { xromCode } from '../program/encode.ts';
import type { Definition } from '../state.ts';
import { EXTENDED } from './extended/functions.ts';
import { FILES } from './files/functions.ts';
import { TIME } from './time/functions.ts';

export interface Module {
  readonly header: string;
  readonly definitions: readonly Definition[];
}

const EFFECTS: Effects = { ...TIME, ...EXTENDED, ...FILES };

/** The functions are numbered on from the header, which is XROM `rom`,`first`. */
function module(header: string, [rom, first]: [number, number], names: string): Module {
  const definitions = names.split(/\s+/).map((name, index) => {
    const effect = EFFECTS[name];
    if (!effect) throw new RangeError(`${header} lists ${name}, which has no effect`);
    return define(name, xromCode(rom, first + 1 + index), effect);
  });
  return { header, definitions };
}

export const TIME_MODULES: readonly Module[] = [
  module(
    '-TIME  2C',
    [26, 0],
    `ADATE ALMCAT ALMNOW ATIME ATIME24 CLK12 CLK24 CLKT CLKTD CLOCK CORRECT DATE DATE+ DDAYS DMY
    DOW MDY RCLAF RCLSW RUNSW SETAF SETDATE SETIME SETSW STOPSW SW T+X TIME XYZALM`,
  ),
  module('-CX TIME', [26, 30], 'CLALMA CLALMX CLRALMS RCLALM SWPT'),
];

export const EXTENDED_MODULES: readonly Module[] = [
  module(
    '-EXT FCN 2D',
    [25, 0],
    `ALENG ANUM APPCHR APPREC ARCLREC AROT ATOX CLFL CLKEYS CRFLAS CRFLD DELCHR DELREC EMDIR FLSIZE
    GETAS GETKEY GETP GETR GETREC GETRX GETSUB GETX INSCHR INSREC PASN PCLPS POSA POSFL PSIZE PURFL
    RCLFLAG RCLPT RCLPTA REGMOVE REGSWAP SAVEAS SAVEP SAVER SAVERX SAVEX SEEKPT SEEKPTA SIZE?
    STOFLAG X<>F XTOA`,
  ),
  module(
    '-CX EXT FCN',
    [25, 48],
    'ASROOM CLRGX ED EMDIRX EMROOM GETKEYX RESZFL ΣREG? X=NN? X≠NN? X<NN? X<=NN? X>NN? X>=NN?',
  ),
];
