import type { PlayerName } from '../../match/game.ts';
import { holdsWork, type Inventory } from '../../match/setAside.ts';
import type { Dictionary } from '../english.ts';
import { dayOf } from './daily.ts';
import { inventoryInWords } from './games.ts';
import { registersNamed } from './guide.ts';
import { playerName } from './players.ts';

const SET_ASIDE =
  'La partie en cours est gardée. Vous pourrez la reprendre depuis Parties gardées.';
const FOR_GOOD = 'Cette suppression est définitive.';
const cost = (name: PlayerName): string =>
  `Pour ${playerName(name, 'vous')}, cette partie ne comptera ni pour le top 10, ni comme record personnel.`;

const calculatorKept = (inventory: Inventory): string =>
  holdsWork(inventory)
    ? ` Votre calculatrice (${inventoryInWords(inventory)}) est mise de côté, dans Parties gardées.`
    : '';

export const questions: Dictionary['questions'] = {
  copyGameSetAside:
    'La partie sur votre copie de YAMS sera mise de côté dans Parties gardées, avec la calculatrice telle qu’elle est.',
  resumeChanged: (registers) => ({
    title: 'Reprendre la partie comme vous l’avez laissée ?',
    text:
      `Depuis, on a modifié ${registersNamed(registers)}, donc ses dés ou ses points. ` +
      'La reprendre comme avant y remet ses propres valeurs. Avec les changements, elle ne compte plus pour le top 10.',
    yes: 'Comme avant',
    other: 'Avec les changements',
  }),
  takeOverDaily: (date) => ({
    title: 'Utiliser votre essai à une partie du jour ?',
    text: `Ce sont les dés du ${dayOf(date)}. Prendre la main sera votre seul essai à la partie de ce jour, et ne comptera pas pour le top 10.`,
    yes: 'Prendre la main',
  }),
  newGame: { title: 'Commencer une autre partie ?', text: SET_ASIDE, yes: 'Nouvelle partie' },
  switchRules: (rules) => ({
    title: `Passer à « ${rules} » ?`,
    text: SET_ASIDE,
    yes: 'Changer de règles',
  }),
  takeOver: { title: 'Jouer à partir d’ici ?', text: SET_ASIDE, yes: 'Prendre la main' },
  retrieve: {
    game: { title: 'Reprendre cette partie ?', text: SET_ASIDE, yes: 'Reprendre' },
    calculator: { title: 'Récupérer cette mémoire ?', text: SET_ASIDE, yes: 'La récupérer' },
    values: { title: 'Remettre ces valeurs ?', text: SET_ASIDE, yes: 'Remettre' },
  },
  discard: {
    game: { title: 'Supprimer cette partie ?', text: FOR_GOOD, yes: 'Supprimer' },
    calculator: { title: 'Supprimer cette mémoire ?', text: FOR_GOOD, yes: 'Supprimer' },
    values: { title: 'Supprimer ces valeurs ?', text: FOR_GOOD, yes: 'Supprimer' },
  },
  hint: (name) => ({ title: 'Afficher les conseils ?', text: cost(name), yes: 'Afficher' }),
  takeBack: (name) => ({
    title: 'Revenir sur le dernier coup ?',
    text: cost(name),
    yes: 'Revenir',
  }),
  endGame: {
    title: 'Abandonner la partie ?',
    text: 'Elle ne sera pas comptée, et ne pourra pas être reprise.',
    yes: 'Abandonner',
  },
  clearMemory: (inventory) => ({
    title: 'Effacer la mémoire de la calculatrice ?',
    text:
      'Les programmes, les fichiers en mémoire étendue, les registres, les alarmes et les assignations seront effacés, et les ports vidés.' +
      `${calculatorKept(inventory)} La partie en cours est mise de côté, et les scores restent.`,
    yes: 'Effacer',
  }),
  clearForGood: {
    title: 'Tout effacer pour de bon ?',
    text: 'Le stockage du navigateur est plein ou interdit : rien ne peut être mis de côté. Les programmes, les fichiers et la partie seront perdus.',
    yes: 'Effacer pour de bon',
  },
  importBackup: (inventory) => ({
    title: 'Importer cette sauvegarde ?',
    text:
      `Sa calculatrice et ses réglages remplacent les vôtres.${calculatorKept(inventory)} ` +
      'Ses parties et ses scores s’ajoutent aux vôtres, et la partie en cours est mise de côté.',
    yes: 'Importer',
  }),
  deleteDamaged: { title: 'Supprimer ces données ?', text: FOR_GOOD, yes: 'Supprimer' },
  deleteRecord: {
    title: 'Supprimer cette partie ?',
    text: 'Elle quitte le top 10 et les statistiques, et seule une sauvegarde peut la ramener.',
    yes: 'Supprimer',
  },
  clearRecords: (rules, endsStreak) => ({
    title: 'Effacer ces scores ?',
    text: `Le top 10, les statistiques et les parties passées de « ${rules} » seront supprimés.${endsStreak ? ' Votre série aussi.' : ''}`,
    yes: 'Effacer',
  }),
};
