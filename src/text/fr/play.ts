import type { Dictionary } from '../english.ts';
import { counted, listed } from './grammar.ts';
import { LEVEL_NAMES, playerName } from './players.ts';

export const play: Dictionary['play'] = {
  label: 'Jeu',
  start: 'Jouer',
  again: 'Rejouer',
  resume: 'Reprendre',
  throw: 'Relancer',
  stop: 'Stop',
  stopProgram: 'Arrêter le programme',
  hint: 'Conseil',
  review: 'Analyse',
  nextGame: {
    alone: 'Une partie en solo',
    computer: (level) => `Contre la HP-41 (${LEVEL_NAMES[level]})`,
    people: (names) => `Autour de la table : ${listed(names)}`,
    real: (names) => `Vrais dés : ${listed(names)}`,
  },
  view: 'Vue',
  views: { calculator: 'Calculatrice', table: 'Feuille' },
  more: 'Voir plus bas',
  celebrations: {
    fiveAlike: (box = 'Cinq dés identiques') => `${box} !`,
    bonus: (points) => `Prime ! +${points}`,
    score: (points) => counted(points, 'point'),
    win: (names) => {
      if (names.length > 1) return 'Égalité !';
      return names[0] ? `${playerName(names[0])} gagne !` : 'Vous gagnez !';
    },
  },
  dice: 'Dés',
  die: (dieNumber, face) => `Dé ${dieNumber} : ${face || 'pas lancé'}`,
  faces: 'Faces de vos dés',
  points: 'Points',
  cancelBox: 'Choisir une autre case',
  fiveAlike: { yes: 'Cinq identiques', no: 'Non' },
  enterFace: (face) => `Saisir un ${face}`,
  eraseFace: 'Effacer le dernier dé',
  changeDie: 'Changer ce dé',
  allEntered: 'Les cinq dés sont notés. Choisissez une case, ou touchez un dé pour le changer.',
  throwFirst: 'Appuyez d’abord sur Relancer, puis notez les nouveaux dés.',
  whichThrow: 'Lancer n°',
  fates: { keep: 'gardé', throw: 'à relancer' },
  solving: 'Calcul',
  solvingProgress: 'Calcul du jeu parfait',
  secondsLeft: (seconds) => `${seconds} s`,
  timeUpForDice: 'Temps écoulé : vous gardez ces dés. Choisissez une case.',
  setAside: 'Votre partie inachevée est gardée. Vous la retrouverez dans Parties gardées.',
  notInReplay:
    'Vous regardez une partie. Appuyez sur « Jouer d’ici » pour prendre la main, ou fermez-la.',
  notYourTurn: 'La HP-41 joue.',
  begunTooEarly:
    'Ce geste n’a pas compté : votre tour venait de commencer. Regardez d’abord vos dés.',
  playFirst: 'Aucune partie en cours. Appuyez sur Jouer pour lancer les dés.',
  resumeFirst: 'La partie est en pause. Appuyez d’abord sur Reprendre.',
  nothingToTakeBack: 'Il n’y a pas encore de coup à annuler.',
  sameAgain: 'Les dés ont bien été relancés, et sont retombés à l’identique.',
  knownDice: 'Dés déjà connus, donc hors top 10.',
  newDice: 'Autres dés',
  takeBack: 'Annuler le coup',
  restoreRegisters: 'Rétablir les registres',
};
