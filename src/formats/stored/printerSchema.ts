/** The stored forms of the printer's state, and of its tape. */
import * as v from 'valibot';
import { isPaperLine, LINE_WIDTH, type PaperLine } from '../../hp41/paper.ts';
import { BUFFER_WIDTH, PRINTER_MODES, SIDES, type Printer } from '../../hp41/printer.ts';
import { between, check, fields, textUpTo, versionUpTo, word, type Schema } from '../schema.ts';
import { parseStored } from './json.ts';

const TAPE_VERSION = 1;

/**
 * A line of this width may have one mark more than it has columns, since it may begin with an empty
 * gap.
 */
const marksUpTo = (width: number): Schema<PaperLine> =>
  v.pipe(
    textUpTo(width + 1),
    v.check((marks) => isPaperLine(marks)),
  );

export const PrinterSchema: Schema<Printer> = fields({
  mode: word(PRINTER_MODES),
  buffer: marksUpTo(BUFFER_WIDTH),
  side: word(SIDES),
  typed: v.nullable(fields({ kind: word(['number', 'text']), text: textUpTo(LINE_WIDTH) })),
});

/** The paper that has come out of the printer. */
export interface Tape {
  readonly lines: readonly PaperLine[];
  /** How many older lines have been dropped to make room. */
  readonly dropped: number;
}

const TapeSchema = fields({
  version: versionUpTo(TAPE_VERSION),
  lines: v.array(marksUpTo(LINE_WIDTH)),
  dropped: between(0, Number.MAX_SAFE_INTEGER),
});

export const makeStoredTape = ({ lines, dropped }: Tape): string =>
  JSON.stringify({ version: TAPE_VERSION, lines, dropped });

export const parseStoredTape = (text: string): Tape => check(TapeSchema, parseStored(text));
