import type { Dictionary } from '../english.ts';
import { counted } from './grammar.ts';

/** The date of a daily game names a day, the same in every time zone. */
export const dayOf = (date: string): string =>
  new Date(date)
    .toLocaleDateString('fr', { dateStyle: 'long', timeZone: 'UTC' })
    .replace(/^1 /, '1er ');

export const daily: Dictionary['daily'] = {
  title: 'Partie du jour',
  invitation: 'Battez la HP-41',
  shortStreak: (days) => `Série de ${counted(days, 'jour')}`,
  new: 'Un Yams avec les mêmes dés pour tous, contre le jeu parfait de la HP-41. Seul votre premier essai compte.',
  underWay: 'La partie du jour est en cours.',
  done: (score) => `Vous avez fait ${counted(score, 'point')} aujourd’hui.`,
  spent: 'Vous avez déjà commencé la partie du jour : un nouvel essai ne comptera pas.',
  gameOf: (date) => `La partie du ${dayOf(date)}.`,
  next: (minutes) =>
    `Prochaine partie à minuit, dans ${minutes < 60 ? counted(minutes, 'minute') : counted(Math.round(minutes / 60), 'heure')}.`,
  streak: (days) => `Votre série : ${days === 1 ? '1 jour' : `${days} jours d’affilée`}.`,
  actions: {
    new: 'Jouer la partie du jour',
    underWay: 'Reprendre la partie du jour',
    done: 'La rejouer pour le plaisir',
    spent: 'La rejouer pour le plaisir',
  },
};
