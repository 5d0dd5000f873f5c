import { OPTIONS } from '../formats/options.ts';
import { CLASSICS } from '../match/game.ts';
import { LEVELS } from '../solver/levels.ts';

/** The flags for the page's options, each with the values that it takes. */
export const PAGE_FLAGS: Readonly<Record<string, string>> = {
  ...Object.fromEntries(
    Object.entries(OPTIONS).map(([name, { words = [] }]) => [name, words.join(', ')]),
  ),
  seats: `names with commas between; NAME:LEVEL seats the computer (${LEVELS.join(', ')})`,
  group: 'the names that New game offers for several people, spelled like --seats',
  preset: CLASSICS.join(', '),
  seed: 'a number for R00',
};

export const USAGE = `Usage:
  hp41-yams [--port N] [--open] [OPTION...]   serve the game on 127.0.0.1
  hp41-yams press [--rules ID] [--json] [--load FILE]... [--size N] [--pauses]
                  [--max-lines N] [--printer man|norm|trace] [--module FILE]...
                  [--xmemory 1|2] [SCRIPT]    press keys, and print the tape and the display
  hp41-yams convert [--printer man] [--module FILE]... IN OUT
                                              turn a .raw file or a listing into the other,
                                              or into barcode for the wand (.wnd or .svg)
  hp41-yams export [--rules ID] OUT           write YAMS for a real HP-41CX, in the same formats
  hp41-yams replay [--rules ID] [FILE]        print each move of a saved game or key script
  hp41-yams solve [--rules ID] [--threads N]  compute the optimal mean
  hp41-yams advise [--json] [FILE]            rank the moves of each position
  hp41-yams simulate [--rules ID] [--games N] [--level L] [--seed S]
                                              let the computer play
  hp41-yams simulate --against L [--order rotate|card] ...
                                              let two levels play each other

Wherever --rules takes an ID, it also takes a file of house rules.

Options for the page:
${Object.entries(PAGE_FLAGS)
  .map(([name, takes]) => `  --${name.padEnd(11)}${takes}`)
  .join('\n')}`;
