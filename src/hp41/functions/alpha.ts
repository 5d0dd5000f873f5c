/** The ALPHA register, and the functions that show something. */
import { withoutPadding } from '../characters.ts';
import { toShapes } from '../display/cells.ts';
import { show } from '../display/display.ts';
import { formatForAlpha, formatForPrinter, formatValue } from '../display/format.ts';
import { appendAlpha, read, setAlpha, write } from '../draft.ts';
import { flag, FLAGS } from '../flags.ts';
import { echoMessage, mayPrint, printLine } from '../printer.ts';
import { noteDisplayInP, spoilQ } from '../scratchRegisters.ts';
import type { Cpu, Definition, Flow } from '../state.ts';
import { fromText, isText, REGISTER_BYTES, TEXT_LENGTH } from '../value.ts';
import { command, define, onRegister } from './define.ts';

/** Flag 21 asks for the text to be printed. With no printer, the program stops for it to be read. */
const afterView = (cpu: Cpu): Flow => (flag(cpu, FLAGS.printing) && !cpu.printer ? 'stop' : 'next');

/** A calculator at rest in ALPHA mode shows ALPHA anyway, so there is no message for ← to clear. */
function showAlpha(cpu: Cpu, comesToRest: boolean): void {
  show(cpu, toShapes(cpu.alpha));
  if (cpu.alphaMode && comesToRest) cpu.message = null;
  spoilQ(cpu);
}

/** ASHF clears register P only if ALPHA is long enough to reach into it. */
function dropFirstSix(cpu: Cpu): void {
  const rest = cpu.alpha.slice(TEXT_LENGTH);
  if (cpu.alpha.length > 3 * REGISTER_BYTES) setAlpha(cpu, rest);
  else cpu.alpha = withoutPadding(rest);
}

export const ALPHA: readonly Definition[] = [
  command('AON', 0x8c, (cpu) => (cpu.alphaMode = true)),
  command('AOFF', 0x8b, (cpu) => (cpu.alphaMode = false)),
  command('CLA', 0x87, (cpu) => setAlpha(cpu, '')),
  command('ASHF', 0x88, dropFirstSix),
  onRegister('ASTO', 0x9a, (cpu, address) => {
    write(cpu, address, fromText(cpu.alpha));
    return 'next';
  }),
  onRegister('ARCL', 0x9b, (cpu, address) => {
    const value = read(cpu, address);
    if (!isText(value)) noteDisplayInP(cpu);
    appendAlpha(cpu, formatForAlpha(cpu, value));
    if (cpu.alphaMode && !cpu.inProgram) cpu.input = { kind: 'text' };
    return 'next';
  }),
  onRegister('VIEW', 0x98, (cpu, address) => {
    const value = read(cpu, address);
    show(cpu, formatValue(cpu, value));
    if (!isText(value)) noteDisplayInP(cpu);
    if (mayPrint(cpu)) printLine(cpu, formatForPrinter(cpu, value), 'right');
    return afterView(cpu);
  }),
  define('AVIEW', 0x7e, (cpu) => {
    showAlpha(cpu, cpu.activity !== 'running');
    if (mayPrint(cpu)) printLine(cpu, cpu.alpha);
    return afterView(cpu);
  }),
  define('PROMPT', 0x8e, (cpu) => {
    showAlpha(cpu, true);
    if (mayPrint(cpu)) echoMessage(cpu, cpu.alpha);
    return 'stop';
  }),
  command('CLD', 0x7f, (cpu) => {
    cpu.message = null;
    cpu.goose = 0;
  }),
];
