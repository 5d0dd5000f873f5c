import type { Dictionary } from '../english.ts';
import { counted, decimal, listed } from './grammar.ts';

export const printer: Dictionary['printer'] = {
  about: 'La 82143A imprime résultats, listings et courbes sur une bande de papier.',
  needed: 'Un programme en mémoire se sert de l’imprimante.',
  attach: 'Brancher l’imprimante',
  detach: 'Débrancher',
  tape: 'Bande de papier',
  modes: {
    man: 'N’imprime que sur demande',
    norm: 'Imprime aussi ce que vous tapez',
    trace: 'Imprime aussi chaque pas exécuté',
  },
  dropped: (kept, dropped) =>
    `La bande garde ses ${decimal(kept)} dernières lignes. Les plus anciennes sont parties : ${decimal(dropped)} jusqu’ici.`,
  copied: 'La bande est dans le presse-papiers.',
  notCopied: 'Le navigateur refuse l’accès au presse-papiers. Enregistrez plutôt un fichier texte.',
  tearOff: 'Arracher',
  askToTearOff: {
    title: 'Jeter cette bande ?',
    text: 'Ce qui y est imprimé sera perdu.',
    yes: 'Arracher',
  },
};

export const ports: Dictionary['ports'] = {
  about:
    'Déposez ici le fichier .MOD ou .ROM d’un module, et XEQ lancera ses programmes. Aucun module n’est fourni.',
  empty: 'Vide',
  open: 'Enficher un module',
  plugged: (title) => `${title} est enfiché.`,
  programs: (count) => counted(count, 'programme'),
  unplug: 'Retirer',
  askToUnplug: (title) => ({
    title: `Retirer ${title} ?`,
    text: 'Pour l’enficher de nouveau, il vous faudra son fichier.',
    yes: 'Retirer',
  }),
  extendedMemory: 'Mémoire étendue',
  memoryModules: (count, registers) =>
    `${count === 0 ? 'Aucun module' : counted(count, 'module')} : ${registers} registres`,
  askToLoseFiles: (names) => ({
    title: `Perdre ${counted(names.length, 'fichier')} ?`,
    text: `Avec moins de mémoire étendue, il n’y a plus de place pour ${listed(names)}.`,
    yes: 'Retirer quand même',
  }),
};
