import type { Dictionary } from '../english.ts';
import { dayOf } from './daily.ts';
import { DICE } from './dice.ts';
import { counted } from './grammar.ts';

export const share: Dictionary['share'] = {
  title: 'Partager cette partie',
  whichAreYou: 'Quel joueur êtes-vous ?',
  ownName: 'Votre nom, que verra votre ami',
  message: 'Le message',
  send: 'Envoyer…',
  copy: 'Copier le message',
  notCopied: 'Le navigateur refuse de le copier. Sélectionnez le message ci-dessus, et copiez-le.',
  aboutDuel: 'Votre ami joue les mêmes dés, et découvre votre feuille tour après tour.',
  aboutAnswer: 'Votre ami voit les deux feuilles, et peut jouer la revanche.',
  needsDuplicateDice: `Un duel demande les ${DICE.duplicate}, qui tombent de la même façon pour vous deux.`,
  registersEdited:
    'Des registres ont été modifiés dans cette partie. Seul son score peut être envoyé.',
  playForFriend: 'Jouer une partie pour un ami',

  heading: (rules) => `Une partie de ${rules} sur HP-41 Yams`,
  dailyHeading: (date) => `HP-41 Yams, partie du ${dayOf(date)}`,
  me: 'Moi',
  iWin: (lead) => `Je gagne de ${counted(lead, 'point')}`,
  scoreLine: (name, score) => `${name} : ${score}.`,
  invitation: 'Ferez-vous mieux avec les mêmes dés ?',
  answer: 'Les deux feuilles, et la revanche :',

  more: 'Revoir, enregistrer, imprimer',
  aboutReplay: 'Ce lien montre la partie coup par coup. Tout tient dans le lien.',
  copyReplayLink: 'Copier le lien de la partie',
  watch: 'La revoir',
  saveFile: 'Enregistrer le fichier',
  loadedDice:
    'Cette partie a les dés pipés d’une ancienne version, qui donnent bien trop souvent cinq dés identiques. Ses liens les donnent aussi.',
  seed: (seed, dice) =>
    `Pour retrouver ces dés, choisissez les ${DICE[dice]} et le numéro de tirage ${seed} dans Nouvelle partie, Plus d’options.`,
};
