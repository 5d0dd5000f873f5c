import type { Dictionary } from '../english.ts';

export const notices: Dictionary['notices'] = {
  notSaving:
    'Rien n’est enregistré : le stockage du navigateur est plein ou interdit. Vous pouvez jouer, ' +
    'mais fermer ou recharger la page fera perdre ce qui est nouveau.',
  notSavingRecords:
    'Les scores ne sont pas enregistrés : la base de données du navigateur est pleine ou interdite.',
  damaged:
    'Des données enregistrées sont abîmées ou viennent d’une version plus récente. Elles ont été mises à part.',
  downloadDamaged: 'Les télécharger',
  optionsDeclined: 'Votre partie continue : les réglages de ce lien n’ont pas été appliqués.',
  didNotLoad: (what) =>
    `« ${what} » n’a pas pu être téléchargé : vous êtes hors ligne, ou une nouvelle version a ` +
    'remplacé celle-ci. Rechargez une fois en ligne. Vous pouvez jouer en attendant.',
  emptyApp:
    'Vous avez déjà joué dans Safari ? Vos parties y sont restées, et une sauvegarde les amène ici.',
  showHow: 'Voir comment',
  alarmWaits: 'Une alarme attend. Elle sonnera quand la partie sera finie ou en pause.',
  tryAgain: 'Réessayer',
  newBuild:
    'Une nouvelle version est prête. Rechargez quand vous voulez : vous retrouverez votre partie.',
  reload: 'Recharger',
  badLink: (cause) => `Impossible d’ouvrir ce lien : ${cause}`,
  computerCannotPlay: (cause) => `La HP-41 ne peut pas jouer : ${cause}`,
  solverDidNotStart: (cause) =>
    `Le calcul des coups n’a pas pu démarrer : ${cause || 'son script ne s’est pas chargé'}.`,
};
