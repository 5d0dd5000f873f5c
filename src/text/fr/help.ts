import type { Dictionary } from '../english.ts';

export const help: Dictionary['help'] = {
  title: (rules) => `Comment jouer : ${rules}`,
  steps: (turns, honour, tap) => [
    `Vous avez ${turns} tours pour remplir ${turns} cases, avec le plus de points possible. Chaque tour commence par un lancer de cinq dés.`,
    (tap === 'keep'
      ? 'Choisissez les dés à *garder*, et appuyez sur *Relancer* pour les autres.'
      : 'Choisissez les dés à relancer, et appuyez sur *Relancer*.') +
      ' Vous pouvez relancer deux fois, ou marquer plus tôt.',
    'Choisissez une case libre sur la feuille. Si les dés ne conviennent pas, elle est barrée et vaut zéro.' +
      (honour ? ' Comptez ensuite vos points, et choisissez-les.' : ''),
    'Les touches de la calculatrice jouent aussi : [1] à [5] choisissent les dés à relancer, [ENTER↑] relance, [R/S] arrête.',
  ],

  realDice: 'Avec de vrais dés',
  realDiceSteps: [
    'Jouez votre tour sur la table. Touchez ensuite une case, puis ses points. Au clavier : [R/S], la touche de la case, les points, et [R/S].',
    'Pour avoir Conseil et Analyse, notez d’abord vos cinq dés, puis la case. Un dé mal noté ? Touchez-le, puis touchez la bonne face. [←] efface le dernier.',
    'Une erreur à un tour précédent ? Touchez son score sur la feuille. Corriger ne prive personne d’un record.',
  ],

  boxes: 'Les cases',
  upperKeys: '[1] à [6]',
  aboutUpper: 'La somme des dés qui montrent cette face',
  aboutBonus: ({ points, from, perPointOver }) =>
    `${points} si ces six cases totalisent au moins ${from}` +
    (perPointOver ? `, plus ${perPointOver} par point au-delà` : ''),
  aboutBox: (summary, key) => `${summary}. Touche : ${key}`,
  aboutExtraBonus: (points) =>
    `${points} pour cinq dés identiques de plus, une fois leur case réussie`,
  joker: 'Joker',

  display: 'Lire l’affichage',
  aboutDisplay:
    'Il montre les cinq dés, puis les lettres des cases libres du bas de la feuille. En dessous, ' +
    '1 à 4 restent allumés tant que les cases des as aux quatre sont libres, 0 pour les cinq et ' +
    'USER pour les six. Pour choisir une case par son nom, appuyez sur ALPHA, tapez-en le début, ' +
    'puis de nouveau sur ALPHA.',
  aboutManyBoxes:
    'Il y a de la place pour sept lettres. Les autres cases répondent quand même à leur touche.',

  owner: 'Si vous connaissez la HP-41',
  ownerSteps: [
    'Rangez le numéro de tirage (le germe) dans R00 : [4] [1] [STO] [0] [0] donne l’exemple publié.',
    '*XEQ "YAMS"* lance la partie : [XEQ] [ALPHA] YAMS [ALPHA].',
    '[ON] la met en pause. Rallumée, c’est une calculatrice qui garde la partie dans ses registres, et [R/S] la reprend.',
    'L’*Atelier* montre les registres, et accepte tout programme collé ou tapé.',
  ],
  ownerKeys: 'Sur votre clavier :',

  keyboard: 'Votre clavier',
  aboutKeyboard:
    'Les chiffres et + − * / actionnent leurs propres touches. Une lettre actionne celle qui la porte en bleu. L’interrupteur sous la calculatrice les affiche toutes.',
  goldKey: 'La touche jaune',
  arrows: 'Flèches',
  aboutArrows: 'Parcourir les dés et la feuille de marque. Entrée choisit',
  escape: 'Échap',
  aboutEscape: 'Abandonner la partie',
  withAlt: (key) => `Alt ${key}`,
  commands: {
    'all-scores': 'Scores de la partie',
    sound: 'Avec ou sans le son',
    animation: 'Avec ou sans animation',
    preview: 'Ce que rapporterait chaque case',
    pips: 'Points ou chiffres',
    'top-ten': 'Top 10',
    boss: 'Cacher le jeu derrière un écran DOS. Tapez OK pour revenir',
    faster: 'Plus vite',
    slower: 'Moins vite',
  },

  functions: 'Fonctions de la calculatrice',
  aboutFunctions: 'Pour en lancer une : XEQ ALPHA, son nom, ALPHA.',

  credits:
    'Yams est de Jean-Marc Baillard, MicroLink Yaht de Bob Lancaster, et le Yahtzee du Timex ' +
    'd’Arthur Marzano. Ce projet est indépendant de HP et de Hasbro. La traduction française ' +
    'est due à un modèle de langage.',
};
