import type { Dictionary } from '../english.ts';
import { DICE } from './dice.ts';

export const tools: Dictionary['tools'] = {
  label: 'Outils',
  takeBack: 'Annuler le coup',
  newGame: 'Nouvelle partie',
  restoreRegisters: 'Rétablir les registres',
  rulesAndPlayers: 'Règles et joueurs',
  changeRules: 'Changer de règles :',
  timers: { label: 'Chrono', note: '41 s pour les dés, 10 s pour la case' },
  seed: 'Graine',
  seedOfNextGame: 'de la prochaine partie',
  seedFor: (dice) => DICE[dice],
  seedIsText: 'texte',
  seedIsStuck:
    '*Cette graine ne donne que des as,* comme sur la vraie machine : R00 est tombé à zéro, ou ' +
    'presque, et le générateur ne fait que le multiplier.',
  newSeed: 'Changer de graine',
  registers: 'Pile, drapeaux et registres',
  programs: 'Programmes',
  flags: 'Drapeaux',
  flagOfBox: (flag, box) => `${flag} (case ${box} libre)`,
};
