/** Baillard's worked example. Only its keys are here: the dice come from the generator. */
import { SOLO, type Log } from '../match/game.ts';
import { parseScript } from './keyScript.ts';

const TURNS = `
  134 ENTER  13 ENTER   C
  5 ENTER    5 ENTER    -
  23 ENTER   R/S        F
  234 ENTER  234 ENTER  B
  345 ENTER  345 ENTER  6
  123 ENTER  1 ENTER    Y
  124 ENTER  124 ENTER  4
  125 ENTER  12 ENTER   5
  24 ENTER   4 ENTER    2
  25 ENTER   25 ENTER   +
  124 ENTER  124 ENTER  1
  15 ENTER   15 ENTER   3
  4 ENTER    R/S        S`;

export const EXAMPLE: Log = { setup: SOLO, seed: 41, events: parseScript(TURNS) };
