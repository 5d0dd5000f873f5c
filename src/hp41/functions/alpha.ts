/** The ALPHA register, and the functions that show something. */
import { toShapes } from '../display/cells.ts';
import { show } from '../display/display.ts';
import { formatForAlpha, formatValue } from '../display/format.ts';
import { appendAlpha, read, setAlpha, write } from '../draft.ts';
import { flag, FLAGS } from '../flags.ts';
import type { Cpu, Definition, Flow } from '../state.ts';
import { fromText, TEXT_LENGTH } from '../value.ts';
import { command, define, onRegister } from './define.ts';

/** Flag 21 asks for a printer. As there is none, the program stops for the text to be read. */
function view(cpu: Cpu, text: string): Flow {
  show(cpu, text);
  return flag(cpu, FLAGS.stopAtView) ? 'stop' : 'next';
}

export const ALPHA: readonly Definition[] = [
  command('AON', 0x8c, (cpu) => (cpu.alphaMode = true)),
  command('AOFF', 0x8b, (cpu) => (cpu.alphaMode = false)),
  command('CLA', 0x87, (cpu) => setAlpha(cpu, '')),
  command('ASHF', 0x88, (cpu) => setAlpha(cpu, cpu.alpha.slice(TEXT_LENGTH))),
  onRegister('ASTO', 0x9a, (cpu, address) => {
    write(cpu, address, fromText(cpu.alpha));
    return 'next';
  }),
  onRegister('ARCL', 0x9b, (cpu, address) => {
    appendAlpha(cpu, formatForAlpha(cpu, read(cpu, address)));
    if (cpu.alphaMode && !cpu.inProgram) cpu.input = { kind: 'text' };
    return 'next';
  }),
  onRegister('VIEW', 0x98, (cpu, address) => view(cpu, formatValue(cpu, read(cpu, address)))),
  define('AVIEW', 0x7e, (cpu) => view(cpu, toShapes(cpu.alpha))),
  define('PROMPT', 0x8e, (cpu) => {
    show(cpu, toShapes(cpu.alpha));
    return 'stop';
  }),
  command('CLD', 0x7f, (cpu) => {
    cpu.message = null;
    cpu.goose = 0;
  }),
];
