import { YAMS_FAMILY } from '../../game/yams.ts';
import type { Dictionary } from '../english.ts';
import { counted } from './grammar.ts';
import { programProblems } from './programProblems.ts';

export const yamsProgram: Dictionary['yamsProgram'] = {
  title: 'YAMS pour une vraie HP-41CX',
  about: (rules) =>
    `Notre programme pour le jeu de Baillard, réglé sur « ${rules} ». Lancez-le ici, modifiez-le ou emportez-le.`,
  otherRules: (rules) =>
    `Le programme ne joue qu’au Yams, et vos règles sont « ${rules} ». Retournez au jeu, et choisissez-y Yams.`,
  make: 'Copier en mémoire',
  whichSource: 'Votre copie en mémoire en diffère. Enregistrer ou imprimer :',
  sources: { copy: 'Votre copie', original: 'L’original' },
  saveText: 'Version à imprimer',
  saveRaw: 'Enregistrer YAMS en .raw',
  copied: 'YAMS est en mémoire programme. R/S ou XEQ "YAMS" lance désormais cette copie.',
  notCopied: (reason) =>
    'otherRules' in reason
      ? `YAMS n’a pas été copié : ${programProblems.noListing(reason.otherRules, YAMS_FAMILY)}.`
      : `YAMS n’a pas été copié : il manque ${counted(reason.registersShort, 'registre')}. Réduisez SIZE, ou effacez un programme.`,

  inMemory: {
    title: 'Une copie de YAMS est en mémoire programme.',
    text: 'XEQ "YAMS" lance votre copie, et le bouton Jouer lance le jeu intégré.',
  },
  played: {
    title: 'Ceci est votre copie de YAMS.',
    text: 'Elle est toujours chronométrée, et ses scores ne sont pas conservés.',
  },
  headline: (progress) => `Votre copie · ${progress}`,
  busy: 'Le programme calcule encore. Attendez son affichage.',
  playCopy: 'Lancer la copie',
  resume: 'Reprendre sa partie',
  playBuiltIn: 'Lancer le jeu intégré',
  delete: 'Supprimer la copie',
  askToDelete: {
    title: 'Supprimer la copie de YAMS ?',
    text: 'Vos modifications seront perdues, et la partie en cours sur cette copie aussi. XEQ "YAMS" lancera de nouveau le jeu intégré.',
    yes: 'Supprimer',
  },
  printBarcode: 'Imprimer YAMS en codes-barres',
};
