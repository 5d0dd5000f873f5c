/** The programs of the workbench. */
import { threeDigits } from '../../hp41/display/lines.ts';
import { counted, either, listed } from './grammar.ts';

export const programs = {
  choose: 'Program',
  name: (labels: readonly string[], index: number): string =>
    labels.join(', ') || `Program ${index + 1}`,
  newProgram: 'A new program',
  room: (bytes: number, free: number): string =>
    `${counted(bytes, 'byte')} · ${counted(free, 'register')} free`,
  listing: 'Listing',
  empty:
    'Paste a listing or drop a file here, as text or .raw. Or press PRGM on the calculator, and key a program in.',
  back: 'Back',
  step: 'Step',
  run: 'Run',
  stop: 'Stop',
  realPace: { label: 'The real machine’s speed', note: 'About 30 lines a second.' },
  write: 'Paste or type',
  open: 'Open files',
  edit: 'Edit',
  copy: 'Copy',
  copied: 'The listing is on the clipboard.',
  notCopied:
    'The browser does not let this page use the clipboard. Press Edit, and copy the listing from there.',
  saveText: 'Save as text',
  saveRaw: 'Save as .raw',
  delete: 'Delete',
  draft: 'A listing, one instruction to a line',
  putInMemory: 'Put in memory',
  acceptDoubts: 'Accept and put in memory',
  doubts: 'Lines that can be read in two ways',
  replaces: (name: string): string => `This text will replace ${name}.`,
  cancel: 'Cancel',
  loaded: (lines: number, label?: string): string =>
    `${counted(lines, 'line')} in memory. ${label ? `XEQ "${label}"` : 'R/S'} runs it.`,
  notLoaded: 'Nothing was put in memory.',
  waiting: 'Not in memory yet. Check the marked lines, then accept the listing or correct it.',
  skipped: (lines: number): string => `Skipped text (${counted(lines, 'line')})`,
  skippedInEditor: 'Grey lines are taken for prose, and will be skipped.',
  askToReplace: (names: readonly string[]) => ({
    title: `Replace ${listed(names)}?`,
    text: 'Memory already has a program with the same label. If you keep both, XEQ runs the later one.',
    yes: 'Replace',
    other: 'Keep both',
  }),
  askToOverwrite: (name: string, lostLabels: readonly string[]) => ({
    title: `Replace ${name}?`,
    text:
      lostLabels.length > 0
        ? `This text has no ${either(lostLabels.map((label) => `LBL "${label}"`))}. If you keep both, the program that you were editing stays as it was.`
        : 'This text has little in common with the program that you were editing.',
    yes: 'Replace',
    other: 'Keep both',
  }),
  askToResize: (size: number, present: number, lostValues: number) => ({
    title: `Set SIZE ${threeDigits(size)}?`,
    text:
      `The program fits if the data registers are cut from ${present} to ${size}. ` +
      (lostValues === 0
        ? 'Those that go are empty.'
        : `That loses what is stored in ${lostValues} of them.`),
    yes: 'Set SIZE and load',
  }),
  askToDiscard: {
    title: 'Discard what you typed?',
    text: 'It is not in the calculator’s memory, and cannot be brought back.',
    yes: 'Discard',
  },
  askToDelete: (name: string) => ({
    title: `Delete ${name}?`,
    text: 'The program is cleared from the calculator’s memory.',
    yes: 'Delete',
  }),
  inModule: (title: string, labels: readonly string[]): string =>
    [title, labels.join(', ')].filter(Boolean).join(': '),
  private: 'This program is private: it runs, but its module does not let it be read.',
  printBarcode: 'Print barcode',
  barcodeRow: (row: number, first: number, last: number): string =>
    `Row ${row} (lines ${first} to ${last})`,
  barcodeNote: (registers: number, rows: number): string =>
    `${counted(rows, 'row')} for the 82153A wand. The program needs ${counted(registers, 'register')}. Print at 100%.`,
  keyScript: {
    title: 'Play a list of keys',
    about: 'Type the calculator’s keys by name, and watch them being pressed.',
    label: 'Calculator keys',
    watch: 'Play these keys',
  },
};
