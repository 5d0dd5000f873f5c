/** Program lines are stored as their bytes in hex, with their nulls. */
import * as v from 'valibot';
import { bytesToHex, hexToBytes } from '../../hp41/characters.ts';
import { decode } from '../../hp41/functions/decode.ts';
import { encodeLines } from '../../hp41/program/encode.ts';
import type { Line } from '../../hp41/state.ts';
import { textUpTo, type Schema } from '../schema.ts';

/** The last line is an END. */
export const linesUpTo = (bytes: number): Schema<readonly Line[]> =>
  v.pipe(
    textUpTo(2 * bytes),
    v.regex(/^([\dA-F]{2})+$/),
    v.transform((hex) => decode(hexToBytes(hex))),
    v.check(({ lines, fault }) => !fault && lines.at(-1)?.instruction.kind === 'end'),
    v.transform(({ lines }) => lines),
  );

export const storeLines = (lines: readonly Line[]): string => bytesToHex(encodeLines(lines));
