/** The machine itself: display modes, sound and power. */
import { sound, switchOff } from '../draft.ts';
import { DIGIT_FLAGS, FLAGS, writeBits } from '../flags.ts';
import { mayPrint, printBuffer } from '../printer.ts';
import type { Definition } from '../state.ts';
import { CAT } from './catalogs.ts';
import { command, define, keepingLift, nameOf, onDigit, plain } from './define.ts';

const BEEP_PITCHES = [7, 5, 8, 7];

const notation = (name: 'FIX' | 'SCI' | 'ENG', code: number): Definition =>
  onDigit(name, code, ({ flags }, digits) => {
    writeBits(flags, DIGIT_FLAGS, digits);
    flags[FLAGS.fix] = name === 'FIX';
    flags[FLAGS.eng] = name === 'ENG';
    return 'next';
  });

/** ASN only takes the name here. `answerKey` makes the assignment when the next key comes. */
const ASN = define(
  'ASN',
  null,
  plain((cpu, operand) => (cpu.input = { kind: 'key', text: nameOf(operand) })),
  { digits: 0, names: true },
);

export const CONTROL: readonly Definition[] = [
  notation('FIX', 0x9c),
  notation('SCI', 0x9d),
  notation('ENG', 0x9e),
  command('BEEP', 0x86, (cpu) => BEEP_PITCHES.forEach((pitch) => sound(cpu, pitch))),
  onDigit('TONE', 0x9f, plain(sound)),
  command('OFF', 0x8d, switchOff),
  command('ON', null, ({ flags }) => (flags[FLAGS.stayOn] = true)),
  command('ADV', 0x8f, (cpu) => mayPrint(cpu) && printBuffer(cpu, 'right')),
  keepingLift(ASN),
  CAT,
];
