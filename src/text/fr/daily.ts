import type { Dictionary } from '../english.ts';
import { counted } from './grammar.ts';

/** The date of a deal names a day, the same in every time zone. */
const dayOfDeal = (date: string): string =>
  new Date(date).toLocaleDateString('fr', { dateStyle: 'long', timeZone: 'UTC' });

export const daily: Dictionary['daily'] = {
  title: 'Partie du jour',
  new: 'Un Yams avec les mêmes dés pour tous aujourd’hui. Seul votre premier essai compte.',
  underWay: 'La partie du jour est en cours.',
  done: (score) => `C’est fait pour aujourd’hui, avec ${counted(score, 'point')}.`,
  spent: 'Vous avez eu votre essai du jour. Un autre ne comptera pas.',
  play: 'Jouer la partie du jour',
  continue: 'Reprendre la partie du jour',
  playAgain: 'La rejouer pour le plaisir',
  copy: 'Copier le résultat du jour',
  result: (date, bar, score, counts) =>
    `HP-41 Yams, partie du ${dayOfDeal(date)}\n${bar} ${score} PTS${counts ? '' : ' (hors top 10)'}`,
};
