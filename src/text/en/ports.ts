/** The workbench's printer and ports. */
import { counted, listed } from './grammar.ts';

export const printer = {
  about: 'The 82143A prints results, listings and plots on a paper tape.',
  needed: 'A program in memory uses the printer.',
  attach: 'Attach the printer',
  detach: 'Detach',
  tape: 'Paper tape',
  modes: {
    man: 'Prints only when asked',
    norm: 'Also prints what you key in',
    trace: 'Also prints each line that runs',
  },
  dropped: (kept: number, dropped: number): string =>
    `The tape keeps its last ${kept.toLocaleString('en')} lines. Older ones have gone: ${dropped.toLocaleString('en')} so far.`,
  copied: 'The tape is on the clipboard.',
  notCopied: 'The browser does not let this page use the clipboard. Save the tape as text instead.',
  tearOff: 'Tear off',
  askToTearOff: {
    title: 'Throw this tape away?',
    text: 'What is printed on it cannot be brought back.',
    yes: 'Tear off',
  },
};

export const ports = {
  about:
    'Drop a module’s .MOD or .ROM file here, and XEQ runs its programs. No module comes with this page.',
  empty: 'Empty',
  open: 'Plug in a module',
  plugged: (title: string): string => `${title} is plugged in.`,
  programs: (count: number): string => counted(count, 'program'),
  unplug: 'Unplug',
  askToUnplug: (title: string) => ({
    title: `Unplug ${title}?`,
    text: 'To plug it in again, you will need its file.',
    yes: 'Unplug',
  }),
  extendedMemory: 'Extended memory',
  memoryModules: (count: number, registers: number): string =>
    `${count === 0 ? 'No module' : counted(count, 'module')}: ${registers} registers`,
  askToLoseFiles: (names: readonly string[]) => ({
    title: `Lose ${counted(names.length, 'file')}?`,
    text: `With less extended memory there is no room for ${listed(names)}.`,
    yes: 'Unplug and lose',
  }),
};
