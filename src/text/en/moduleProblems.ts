/** Why a module's file is refused, and what to know of one that is plugged in. */
const bytes = (count: number): string => count.toLocaleString('en');

export const moduleProblems = {
  empty: 'the file is empty',
  notModule: 'this is not a module: it is neither a .MOD file nor a .ROM file',
  mod2: 'this is a MOD2 file, and only MOD1 files can be read',
  cut: (size: number, expected: number) =>
    `the file is cut short: it has ${bytes(size)} of its ${bytes(expected)} bytes`,
  tooLong: (size: number, expected: number) =>
    `the file is too long: it has ${bytes(size)} bytes, and should have ${bytes(expected)}`,
  noFunctions: 'this module has no functions that the HP-41CX lacks',
  otherPage: (xrom: string) =>
    `${xrom} is on a page that this file lacks: use a .MOD file of the whole module`,
  damagedProgram: (xrom: string) => `the program of ${xrom} is damaged`,
  machineCode: (names: readonly string[]) =>
    `${names.join(', ')} ${names.length === 1 ? 'is' : 'are'} machine code, and cannot run here`,
  portsFull: 'all four ports are in use: unplug a module first',
  alreadyIn: (port: number) => `this module is already in port ${port}`,
};
