/** What the display says when a function cannot be carried out. */
export type ErrorText =
  | 'ALPHA DATA'
  | 'DATA ERROR'
  | `DATA ERROR ${'X' | 'Y' | 'Z'}`
  | 'DUP FL'
  | `END OF ${'FL' | 'REC'}`
  | `FL ${'NOT FOUND' | 'SIZE ERR' | 'TYPE ERR'}`
  | 'KEYCODE ERR'
  | 'MACHINE CODE'
  | 'NAME ERR'
  | 'NO DRIVE'
  | 'NO ROOM'
  | 'NO SUCH ALM'
  | 'NONEXISTENT'
  | 'OUT OF RANGE'
  | 'PRIVATE'
  | 'RAM'
  | 'REC TOO LONG'
  | 'ROM'
  | 'TRY AGAIN';

/** Ends a function. A function checks all that can fail before it changes anything. */
export class CalculatorError extends Error {
  override readonly name = 'CalculatorError';
  declare readonly message: ErrorText;

  // eslint-disable-next-line @typescript-eslint/no-useless-constructor -- narrows the argument
  constructor(text: ErrorText) {
    super(text);
  }
}

export function fail(text: ErrorText): never {
  throw new CalculatorError(text);
}
