import type { PlayerName } from '../../match/game.ts';
import type { Dictionary } from '../english.ts';
import { DICE } from './dice.ts';

const SET_ASIDE = 'La partie en cours sera suspendue et mise de côté, dans Parties.';
const FOR_GOOD = 'Cette suppression est définitive.';
const cost = (name: PlayerName): string =>
  `Pour ${name ?? 'vous'}, cette partie ne comptera ni pour le top 10, ni comme record personnel.`;

export const questions: Dictionary['questions'] = {
  newGame: { title: 'Commencer une autre partie ?', text: SET_ASIDE, yes: 'Nouvelle partie' },
  switchRules: (rules) => ({
    title: `Passer à « ${rules} » ?`,
    text: SET_ASIDE,
    yes: 'Changer de règles',
  }),
  takeOver: { title: 'Jouer à partir d’ici ?', text: SET_ASIDE, yes: 'Prendre la main' },
  continueGame: { title: 'Reprendre cette partie ?', text: SET_ASIDE, yes: 'Reprendre' },
  discardGame: { title: 'Supprimer cette partie ?', text: FOR_GOOD, yes: 'Supprimer' },
  hint: (name) => ({ title: 'Afficher les conseils ?', text: cost(name), yes: 'Afficher' }),
  takeBack: (name) => ({
    title: 'Revenir sur le dernier coup ?',
    text: cost(name),
    yes: 'Revenir',
  }),
  swapCalculator: { title: 'Échanger les calculatrices ?', text: SET_ASIDE, yes: 'Échanger' },
  discardCalculator: { title: 'Supprimer cette calculatrice ?', text: FOR_GOOD, yes: 'Supprimer' },
  endGame: {
    title: 'Abandonner la partie ?',
    text: 'Elle ne sera pas comptée, et ne pourra pas être reprise.',
    yes: 'Abandonner',
  },
  clearMemory: {
    title: 'Effacer la mémoire de la calculatrice ?',
    text: 'Les registres, ALPHA, les drapeaux, les assignations et la partie seront effacés. Les scores restent.',
    yes: 'Effacer',
  },
  challenge: (rules, dice, seed) => ({
    title: 'Un défi',
    text: `Un ami vous lance un défi : ${rules}, ${DICE[dice]}, graine ${seed}.`,
    yes: 'Relever le défi',
  }),
  importBackup: {
    title: 'Importer cette sauvegarde ?',
    text:
      'Sa calculatrice et ses réglages remplacent les vôtres. Ses parties et ses scores s’ajoutent ' +
      'aux vôtres, et la partie en cours est mise de côté.',
    yes: 'Importer',
  },
  deleteDamaged: { title: 'Supprimer ces données ?', text: FOR_GOOD, yes: 'Supprimer' },
  clearRecords: (rules) => ({
    title: 'Effacer ces scores ?',
    text: `Le top 10, les statistiques et les parties passées de « ${rules} » seront supprimés.`,
    yes: 'Effacer',
  }),
};
