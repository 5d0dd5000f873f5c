import type { Dictionary } from '../english.ts';
import { counted } from './grammar.ts';
import { playerNames } from './players.ts';

export const play: Dictionary['play'] = {
  label: 'Jeu',
  start: 'Jouer',
  again: 'Rejouer',
  resume: 'Reprendre',
  throw: 'Lancer',
  stop: 'Stop',
  stopProgram: 'Arrêter le programme',
  confirm: 'Valider',
  hint: 'Conseil',
  review: 'Analyse',
  view: 'Vue',
  views: { calculator: 'Calculatrice', table: 'Feuille' },
  more: 'La suite, plus bas',
  celebrations: {
    fiveAlike: (box = 'Cinq dés identiques') => `${box} !`,
    bonus: (points) => `Prime ! +${points}`,
    score: (points) => counted(points, 'point'),
    win: (names) =>
      names.length > 1 ? `Égalité : ${playerNames(names)}` : `Victoire : ${playerNames(names)} !`,
  },
  dice: 'Dés',
  die: (place, face) => `Dé ${place} : ${face || 'pas lancé'}`,
  faces: 'Faces de vos dés',
  enterFace: (face) => `Saisir un ${face}`,
  correct: 'Corriger le dernier dé',
  whichThrow: 'De quel lancer s’agit-il ?',
  throwNumber: 'Lancer',
  fates: { keep: 'garder', throw: 'lancer' },
  solving: 'Calcul',
  solvingProgress: 'Calcul du jeu parfait',
  secondsLeft: (seconds) => `${seconds} s`,
  timeUpForDice: 'Temps écoulé. Les dés restent : choisissez une case.',
  displaced: 'La partie précédente est mise de côté, dans Parties.',
  notInReplay: 'Ceci est une relecture. Prenez la main pour jouer d’ici, ou fermez-la.',
  notYourTurn: 'L’ordinateur joue.',
  begunTooEarly:
    'Votre tour a commencé pendant ce geste, resté sans effet. Regardez d’abord les dés.',
  playFirst: 'Aucune partie en cours. Appuyez sur Jouer pour lancer les dés.',
  resumeFirst: 'La partie est suspendue. Appuyez d’abord sur Reprendre.',
  nothingToTakeBack: 'Il n’y a pas encore de coup à annuler.',
};
