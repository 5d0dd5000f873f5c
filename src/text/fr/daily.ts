import type { FullDictionary } from '../fullEnglish.ts';
import { counted } from './grammar.ts';

/** The date of a deal names a day, the same in every time zone. */
const dayOfDeal = (date: string): string =>
  new Date(date).toLocaleDateString('fr', { dateStyle: 'long', timeZone: 'UTC' });

export const daily: FullDictionary['daily'] = {
  title: 'Partie du jour',
  new: 'Un Yams avec les mêmes dés pour tous aujourd’hui. Seul votre premier essai compte.',
  underWay: 'La partie du jour est en cours.',
  done: (score) => `Vous avez fait ${counted(score, 'point')} aujourd’hui. Nouvelle partie demain.`,
  spent: 'Vous avez déjà commencé la partie du jour : un nouvel essai ne comptera pas.',
  result: (date, bar, score, counts) =>
    `HP-41 Yams, partie du ${dayOfDeal(date)}\n${bar} ${score} PTS${counts ? '' : ' (hors top 10)'}`,
  streak: (days) => `Votre série : ${days === 1 ? '1 jour' : `${days} jours d’affilée`}.`,
  actions: {
    new: 'Jouer la partie du jour',
    underWay: 'Reprendre la partie du jour',
    done: 'La rejouer pour le plaisir',
    spent: 'La rejouer pour le plaisir',
  },
};
