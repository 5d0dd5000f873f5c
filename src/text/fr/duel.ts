import type { Dictionary } from '../english.ts';
import { dayOf } from './daily.ts';
import { counted } from './grammar.ts';
import { playerName } from './players.ts';
import { playedWith } from './standings.ts';

export const duel: Dictionary['duel'] = {
  offerTitle: 'Un défi',
  offer({ rules, name, score, aids }) {
    const friend = playerName(name, 'Un ami');
    if (score === null) return `${friend} vous défie au ${rules}.`;
    const help = aids.length > 0 ? ` ${playedWith(aids)}` : '';
    return `${friend} a fait ${counted(score, 'point')} au ${rules}.${help} Ferez-vous mieux avec les mêmes dés ?`;
  },
  accept: 'Relever le défi',
  ofDay: (date) => `C’est la partie du jour du ${dayOf(date)}.`,
  spendsTry: {
    past: 'Vous n’y avez qu’un essai.',
    today: 'Ce sera votre seul essai d’aujourd’hui.',
    future: 'Ce jour n’est pas encore arrivé ici, et jouer maintenant utilise votre seul essai.',
  },
  sentFromHere: 'Ce défi a été envoyé de ce navigateur, pour qu’un ami le joue.',
  whoAreYou: (sender, answered) => ({
    title: 'Une réponse à un défi',
    text:
      `${playerName(sender, 'Un ami')} a joué contre une feuille${answered === null ? '' : ` signée ${playerName(answered)}`}, ` +
      'qui n’a pas été remplie dans ce navigateur. Est-ce la vôtre ?',
    yes: 'Oui, voir les deux feuilles',
    other: 'Non, jouer ces dés',
  }),
  finishFirst: 'Vous jouez déjà ces dés. Finissez cette partie, puis ouvrez à nouveau ce lien.',
  title: (name) => `Duel contre ${playerName(name, 'un ami')}`,
  returnGame: 'Jouer la revanche',
  list: 'Duels entre amis',
  scores: (own, friends) => `${own} à ${friends}`,
  delete: 'Supprimer',
  askToDelete: {
    title: 'Supprimer ce duel ?',
    text: 'Il ne comptera plus dans votre total. Son lien, ou une sauvegarde, peut le rétablir.',
    yes: 'Supprimer',
  },
};
