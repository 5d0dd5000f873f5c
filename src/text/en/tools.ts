/** What lies beside the game: the seed, the timers and the registers. */
import type { Config } from '../../yams/machine.ts';

export const tools = {
  label: 'Tools',
  takeBack: 'Take back',
  newGame: 'New game',
  restoreRegisters: 'Restore the registers',
  rulesAndPlayers: 'Rules and players',
  changeRules: 'Change the rules:',
  timers: { label: 'Timers', note: '41 s for dice, 10 s for a box' },
  seed: 'Seed',
  seedOfNextGame: 'of the next game',
  seedFor: (dice: Config['dice']) => `${dice} dice`,
  seedIsText: 'text',
  seedIsStuck:
    '*This seed throws only ones,* as on the real machine: R00 has sunk to zero, or next to it, ' +
    'and the generator only multiplies it.',
  newSeed: 'Use a new seed',
  registers: 'Stack, flags and registers',
  programs: 'Programs',
  flags: 'Flags',
  flagOfBox: (flag: string, box: string) => `${flag} (${box.toLowerCase()} open)`,
};
