/** A character of the user's own: seven columns of seven dots, in the low 49 bits of a text. */
import { bytesToHex, hexToBytes } from '../../characters.ts';
import { CHARACTER_WIDTH, DOTS_IN_COLUMN } from '../../paper.ts';
import { fromBytes, isText, toBytes, type Value } from '../../value.ts';

const bitsOf = (value: Value): bigint => BigInt(`0x${bytesToHex(toBytes(value))}`);

/** From the left. */
export const columnsOf = (character: Value): number[] =>
  Array.from({ length: CHARACTER_WIDTH }, (_, column) => {
    const fromRight = CHARACTER_WIDTH - 1 - column;
    return Number(
      BigInt.asUintN(DOTS_IN_COLUMN, bitsOf(character) >> BigInt(DOTS_IN_COLUMN * fromRight)),
    );
  });

/** The character moved left, with one more column. A number stands for an empty character. */
export function withColumn(character: Value, dots: number): Value {
  const moved =
    ((isText(character) ? bitsOf(character) : 0n) << BigInt(DOTS_IN_COLUMN)) + BigInt(dots);
  const digits = BigInt.asUintN(DOTS_IN_COLUMN * CHARACTER_WIDTH, moved).toString(16);
  // A first digit of 1 makes a register text.
  return fromBytes(hexToBytes(`1${digits.padStart(13, '0')}`));
}
