/** The CX's built-in modules: the time functions, and the extended functions with their files. */
import { define, type Effects } from '../functions/define.ts';
import { makeModule, type Module, type ModuleFunction, type Slots } from '../module.ts';
import { xromCode } from '../program/encode.ts';
import { heading, native } from './define.ts';
import { EXTENDED } from './extended/functions.ts';
import { FILES } from './files/functions.ts';
import { TIME } from './time/functions.ts';

const EFFECTS: Effects = { ...TIME, ...EXTENDED, ...FILES };

/** The functions are numbered on from their heading, which is XROM `rom`,`first`. */
function section(title: string, [rom, first]: [number, number], names: string): ModuleFunction[] {
  const functions = names.split(/\s+/).map((name, index) => {
    const effect = EFFECTS[name];
    if (!effect) throw new RangeError(`${title} lists ${name}, which has no effect`);
    return native(define(name, xromCode(rom, first + 1 + index), effect));
  });
  return [heading(title, xromCode(rom, first)), ...functions];
}

export const TIME_MODULE = makeModule('Time', [
  ...section(
    '-TIME  2C',
    [26, 0],
    `ADATE ALMCAT ALMNOW ATIME ATIME24 CLK12 CLK24 CLKT CLKTD CLOCK CORRECT DATE DATE+ DDAYS DMY
    DOW MDY RCLAF RCLSW RUNSW SETAF SETDATE SETIME SETSW STOPSW SW T+X TIME XYZALM`,
  ),
  ...section('-CX TIME', [26, 30], 'CLALMA CLALMX CLRALMS RCLALM SWPT'),
]);

export const EXTENDED_MODULE = makeModule('Extended functions', [
  ...section(
    '-EXT FCN 2D',
    [25, 0],
    `ALENG ANUM APPCHR APPREC ARCLREC AROT ATOX CLFL CLKEYS CRFLAS CRFLD DELCHR DELREC EMDIR FLSIZE
    GETAS GETKEY GETP GETR GETREC GETRX GETSUB GETX INSCHR INSREC PASN PCLPS POSA POSFL PSIZE PURFL
    RCLFLAG RCLPT RCLPTA REGMOVE REGSWAP SAVEAS SAVEP SAVER SAVERX SAVEX SEEKPT SEEKPTA SIZE?
    STOFLAG X<>F XTOA`,
  ),
  ...section(
    '-CX EXT FCN',
    [25, 48],
    'ASROOM CLRGX ED EMDIRX EMROOM GETKEYX RESZFL ΣREG? X=NN? X≠NN? X<NN? X<=NN? X>NN? X>=NN?',
  ),
]);

/** The order in which a name is sought, and in which CATALOG 2 lists. */
export const modulesInOrder = (slots: Slots, hosted?: Module): Module[] =>
  [TIME_MODULE, ...slots, EXTENDED_MODULE, hosted].flatMap((module) => module ?? []);
