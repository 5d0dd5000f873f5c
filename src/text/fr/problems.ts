import type { FileKind, JsonType, Measured } from '../en/problems.ts';
import type { Dictionary } from '../english.ts';
import { decimal, listed } from './grammar.ts';
import { playerName } from './players.ts';
import { moduleProblems } from './moduleProblems.ts';
import { programProblems } from './programProblems.ts';

const list = (words: readonly string[]): string => words.join(', ');

const FILES: Record<FileKind, string> = {
  backup: 'une sauvegarde',
  game: 'une partie enregistrée',
  keymap: 'une disposition de clavier',
  rules: 'un fichier de règles',
};

const TYPES: Record<JsonType, string> = {
  string: 'un texte entre guillemets',
  number: 'un nombre',
  boolean: 'true ou false',
  array: 'une liste entre [ ]',
  object: 'un objet entre { }',
};

const SIZES: Record<Measured, (limit: string) => string> = {
  file: (limit) => `le fichier est trop gros : la limite est de ${limit} octets`,
  line: (limit) => `une ligne est trop longue : la limite est de ${limit} caractères`,
  link: (limit) => `le lien est trop long : la limite est de ${limit} caractères`,
  name: (limit) => `un nom est trop long : la limite est de ${limit} caractères`,
  seats: (limit) => `la liste des joueurs est trop longue : la limite est de ${limit} caractères`,
  keys: (limit) => `la partie est trop longue : la limite est de ${limit} touches`,
  script: (limit) => `Le script dépasse ${limit} caractères.`,
  listing: (limit) => `le listing est trop long : la limite est de ${limit} caractères`,
  words: (limit) => `une ligne est trop longue : la limite est de ${limit} mots`,
  position: (limit) => `position : trop longue, la limite est de ${limit} caractères`,
};

const word = (text: string, line?: number): string =>
  line ? `« ${text} », à la ligne ${line},` : `« ${text} »`;

export const problems: Dictionary['problems'] = {
  at: (place, why) => `${place} : ${why}`,
  onLine: (line, why) => `ligne ${line} : ${why}`,
  tooLarge: (what, limit) => SIZES[what](decimal(limit)),

  file: {
    notText: 'ce n’est pas un fichier texte',
    notUtf8: 'un caractère est illisible : enregistrez le fichier en UTF-8',
    empty: 'le fichier est vide',
    notJson: 'ce n’est pas du JSON valide',
    cutShort: 'il manque un } ou un ] à la fin',
    notJsonOnLine: (line) => `la ligne ${line} n’est pas du JSON valide`,
    isNot: (wanted) => `ce n’est pas ${FILES[wanted]}`,
    isAnother: (found, wanted) => `c’est ${FILES[found]}, et non ${FILES[wanted]}`,
    newer: (version) => `${version} vient d’une version plus récente`,
    badVersion: (newest) => `il faut un numéro de version, comme ${newest}`,
  },

  json: {
    noName: (found) => `il manque un nom entre guillemets avant ${found}`,
    noColon: (found) => `il manque un deux-points avant ${found}`,
    noValue: (found) => `il manque une valeur avant ${found}`,
    noComma: (found) => `il manque une virgule, un } ou un ] avant ${found}`,
    afterEnd: (found) => `${found} vient après la fin : vérifiez les accolades et les crochets`,
    openQuote: (found) => `il manque le guillemet fermant de ${found}`,
    openComment: (found) => `il manque le */ qui ferme ${found}`,
    backslash: (found) => `chaque \\ de ${found} doit s’écrire \\\\`,
    controlCharacter: (found) =>
      `${found} contient une tabulation ou un autre caractère de contrôle`,
    unquoted: (found) =>
      `${found} est illisible : un texte va entre guillemets droits ("), et un commentaire après //`,
    unexpected: (found) => `${found} est illisible`,
  },

  field: {
    missing: 'manquant',
    twice: 'donné deux fois',
    unknown: (known) => `ce champ n’existe pas ; n’utilisez que ${listed(known)}`,
    wrongType: (type, found) => `il faut ${TYPES[type]}, et non ${found}`,
    notOneOf: (known, found) => `il faut une valeur parmi ${list(known)}, et non ${found}`,
    notABox: (found) => `il n’y a pas de case ${found}`,
    notBetween: (low, high, found) => `il faut un entier de ${low} à ${high}, et non ${found}`,
    tooLong: (limit) => `trop long : la limite est de ${decimal(limit)}`,
    unusable: (found) => `${found} ne convient pas ici`,
  },

  number: {
    empty: 'Il n’y a aucun nombre à saisir.',
    tooLong: (text) => `« ${text} » est trop long pour un nombre.`,
    unreadable: (text) => `« ${text} » n’est pas un nombre.`,
    badGroups: (text) =>
      `« ${text} » n’est pas un nombre : ses chiffres ne sont pas groupés par trois.`,
    tooLarge: (text) => `« ${text} » est trop grand : la limite est 9,999999999E99.`,
    tooSmall: (text) => `« ${text} » est trop petit : la limite est 1E-99.`,
  },

  script: {
    empty: 'il n’y a aucune touche à actionner',
    unknown: (text, line) =>
      `${word(text, line)} n’est ni une touche, ni un nombre, ni une fonction.`,
    unclosed: (text, line) => `${word(text, line)} n’a pas de guillemet fermant.`,
    outOfRange: (text, line) => `${word(text, line)} dépasse la capacité de la calculatrice.`,
    untypable: (character, text, line) =>
      `${word(text, line)} contient « ${character} », qu’aucune touche ne tape.`,
  },

  option: {
    ignored: (why) => `Option ignorée, ${why}`,
    oneOf: (known) => `choisissez parmi ${list(known)}`,
    onOrOff: 'écrivez on ou off',
    emptyName: 'un nom ne peut pas être vide',
    sameName: (name) => `deux joueurs ne peuvent pas s’appeler ${playerName(name)}`,
    tooManySeats: (most) => `il n’y a que ${most} places`,
    unknownRules: (id, known) => `règles « ${id} » inconnues : choisissez parmi ${list(known)}`,
  },

  keymap: {
    notObject: 'ce n’est pas une disposition de clavier, qui est un objet JSON',
    unknownKey: (found) => `aucune touche ne s’appelle ${found}`,
    unknownComputerKey: 'aucune touche d’ordinateur ne porte ce nom',
    taken: (holder) => `cette touche est déjà attribuée à ${holder}`,
    notLowerBox: (known) => `ce n’est pas une case du bas ; choisissez parmi ${list(known)}`,
    notLetter: 'il faut une seule lettre de A à Z, + ou -',
    onEnter: (letter) => `${letter} est sur la touche ENTER, qui lance les dés`,
    onRival: (letter, key, rival, rules) =>
      `${letter} est sur la touche ${key}, qui choisit déjà ${rival} dans ${rules}`,
  },

  house: {
    notObject: 'ce ne sont pas des règles maison, qui sont un objet JSON',
    inBox: (number, letter, why) =>
      letter ? `case ${number} (${letter}) : ${why}` : `case ${number} : ${why}`,
    boxCount: (most) => `il faut de 1 à ${most} cases du bas`,
    onUpperBox: (letter, key) => `${letter} est sur la touche ${key}, qui choisit une case du haut`,
    onRival: (letter, rival) => `la touche de ${letter} choisit déjà la case ${rival}`,
    twice: { plus: 'une seule case peut être le Plus', minus: 'une seule case peut être le Moins' },
    alone: {
      plus: 'le Plus demande aussi une case Moins',
      minus: 'le Moins demande aussi une case Plus',
    },
    nameTaken: 'vous avez déjà des règles de ce nom',
    noFiveAlikeBox: 'il faut aussi une case pour le yams',
    notInVersion1: 'ce champ demande "version": 2',
    noBonusInVersion1: 'manquant ; des règles sans prime demandent "version": 2',
    tooMany: (most) => `on ne peut garder que ${most} règles maison : supprimez-en d’abord une`,
  },

  game: {
    damagedLink: 'le lien est tronqué ou abîmé',
    impossibleCard: 'les coups d’un ami ne font pas une partie entière avec ces dés',
    notEvent: (found) => `${found} n’est ni une touche, ni une reprise, ni un ajustement`,
    incoherent: 'la partie et les registres se contredisent',
  },

  program: programProblems,
  module: moduleProblems,

  position: {
    targetIgnored: (highest) => `"target" est ignoré, car ce n’est pas un entier de 0 à ${highest}`,
    notJson: (why) => `position : ce n’est pas une ligne de JSON : ${why}`,
    notObject: 'position : il faut un objet avec rules, card, dice et throwsLeft',
    misspelt: (found) => `mal orthographié en ${found}`,
    notDice: (found) => `il faut cinq faces de 1 à 6, et non ${found}`,
    notScore: (found) => `il faut un score, ou 0 pour une case barrée, et non ${found}`,
    unknownBox: (rules, found, known) =>
      `${rules} n’a pas de case ${found} : choisissez parmi ${list(known)}`,
    impossibleScore: (points) => `aucun lancer n’y rapporte ${points}`,
    over: 'toutes les cases sont remplies, la partie est donc terminée',
    lostTooSoon: (high) => `ne peut pas valoir 0 tant que ${high} est libre`,
    notBelow: (low, lowPoints, high, highPoints) =>
      `${lowPoints} n’est pas inférieur à ${high} (${highPoints}) ; un ${low} perdu s’écrit 0`,
    noExtras: (rules) => `${rules} n’a pas de prime pour cinq dés identiques de plus`,
    extrasTooSoon: (box) => `aucune n’est possible tant que ${box} n’a pas de score`,
    tooManyExtras: (extras) => `${extras} dépasse le nombre de tours joués sur cette feuille`,
  },
};
