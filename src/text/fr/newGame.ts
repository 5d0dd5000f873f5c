import type { ClassicChanges } from '../en/newGame.ts';
import type { Dictionary } from '../english.ts';
import { DICE } from './dice.ts';
import { listed } from './grammar.ts';
import { LEVEL_NAMES, playerName } from './players.ts';
import { rules } from './rules.ts';

/** Each change, as what the player will then have. */
function changesInWords(changes: ClassicChanges): string[] {
  const { rules: ruleSet, dice, order, honour, preview, faces, keymap } = changes;
  const said = [
    ruleSet && `les règles du ${rules.name(ruleSet)}`,
    dice && dice !== 'auto' && `les ${DICE[dice]}`,
    order && (order === 'card' ? 'une feuille entière chacun' : 'chacun son tour'),
    honour !== undefined &&
      (honour ? 'vos points à compter vous-même' : 'les points comptés pour vous'),
    preview !== undefined && (preview ? 'l’aperçu des points' : 'des cases sans aperçu des points'),
    faces && (faces === 'blocks' ? 'des dés carrés sur tapis vert' : 'des dés à points'),
    keymap && (keymap === 'yaht' ? 'les raccourcis de Yaht' : 'le clavier habituel'),
  ];
  return said.filter((words) => typeof words === 'string');
}

export const newGame: Dictionary['newGame'] = {
  start: 'Commencer',
  applyToThisGame: 'Appliquer à cette partie',
  more: 'Plus d’options',
  variant: 'Version',

  kind: 'Qui joue',
  kinds: {
    alone: { label: 'En solo', note: 'Essayez de battre votre record.' },
    computer: { label: 'Contre la HP-41', note: 'Du débutant au champion.' },
    people: { label: 'À plusieurs', note: 'Jusqu’à six, sur le même écran.' },
    real: { label: 'Avec de vrais dés', note: 'Vous lancez, la page tient la marque.' },
    daily: { label: 'Partie du jour', note: 'Les mêmes dés pour tout le monde.' },
  },

  level: 'Niveau de la HP-41',
  levels: {
    beginner: { label: 'Débutant', note: 'Ne pense qu’au tour en cours.' },
    club: { label: 'Confirmé', note: 'Prévoit la suite, en bon joueur.' },
    perfect: { label: 'Parfait', note: 'Fait la meilleure moyenne possible.' },
    champion: { label: 'Champion', note: 'Parfait, et ose quand il est mené.' },
  },

  ownName: { label: 'Votre prénom', note: 'Facultatif.' },
  seats: {
    title: 'Joueurs',
    nameOf: (number) => `Nom du joueur ${number}`,
    kindOf: (number) => `Le joueur ${number} est`,
    kind: (level) => (level ? `HP-41 ${LEVEL_NAMES[level]}` : 'Humain'),
    earlier: (number) => `Faire jouer plus tôt le joueur ${number}`,
    later: (number) => `Faire jouer plus tard le joueur ${number}`,
    remove: (number) => `Retirer le joueur ${number}`,
    swapped: (one, other) =>
      `Deux joueurs ne peuvent pas porter le même nom : « ${playerName(one)} » et « ${playerName(other)} » ont été échangés.`,
    addPerson: 'Ajouter un joueur',
    addComputer: 'Ajouter une HP-41',
    newPerson: 'Joueur',
  },

  dice: 'Dés',
  diceKinds: {
    auto: {
      label: 'Automatique',
      note: 'Dés de tournoi, ou dés d’origine si vous donnez un tirage.',
    },
    original: { label: 'Dés d’origine', note: 'La calculatrice les tire, comme chez Baillard.' },
    fair: { label: 'Dés équilibrés', note: 'Un tirage moderne, qui n’avantage aucune face.' },
    real: { label: 'Vos propres dés', note: 'Vous les lancez, puis vous notez le résultat.' },
    duplicate: {
      label: 'Dés de tournoi',
      note: 'À tirage égal, mêmes lancers, quoi qu’on garde. L’idéal pour un défi.',
    },
  },
  order: 'Ordre de jeu',
  orders: {
    rotate: { label: 'Chacun son tour', note: 'On remplit une case, puis on passe les dés.' },
    card: { label: 'Une feuille chacun', note: 'Chacun finit sa feuille avant le suivant.' },
  },
  timers: { label: 'Temps limité', note: '41 secondes pour les dés, 10 pour la case.' },
  honour: { label: 'Compter soi-même', note: 'Vous calculez vos points vous-même.' },
  seed: {
    label: 'Numéro de tirage',
    note: 'Le même numéro redonne les mêmes dés. Laissez vide pour de nouveaux dés.',
  },
  badSeed: (cause) => `Le numéro de tirage, dans Plus d’options, ne convient pas : ${cause}`,

  classics: {
    title: 'Les classiques',
    names: {
      hp41: 'Le Yams de Baillard, sur HP-41',
      yaht: 'MicroLink Yaht, sous DOS',
      timex: 'Le Yahtzee du Timex, de 1985',
    },
    inForce: 'Choisi, jusqu’à ce que vous changiez de règles ou de type de partie.',
    changesNothing: 'Vos propres réglages sont les mêmes.',
    willChange: (changes) => `Vous aurez ${listed(changesInWords(changes))}.`,
    baillardsTimers: {
      label: 'Avec le temps limité de Baillard',
      note: '41 s pour les dés, 10 s pour la case.',
    },
  },
};
