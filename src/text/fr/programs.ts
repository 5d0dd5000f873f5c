import { threeDigits } from '../../hp41/display/lines.ts';
import type { Dictionary } from '../english.ts';
import { counted, listed } from './grammar.ts';

export const programs: Dictionary['programs'] = {
  choose: 'Programme',
  name: (labels, index) => labels.join(', ') || `Programme ${index + 1}`,
  newProgram: 'Nouveau',
  room: (bytes, free) =>
    `${counted(bytes, 'octet')} · ${counted(free, 'registre libre', 'registres libres')}`,
  listing: 'Listing',
  empty:
    'Collez un listing ou déposez ici un fichier, texte ou .raw. Ou appuyez sur PRGM et tapez un programme sur la calculatrice.',
  back: 'Reculer',
  step: 'Avancer',
  run: 'Lancer',
  stop: 'Arrêter',
  realPace: { label: 'Vitesse de la vraie machine', note: 'Environ 30 lignes par seconde.' },
  write: 'Coller ou taper',
  open: 'Ouvrir des fichiers',
  edit: 'Modifier',
  copy: 'Copier',
  copied: 'Le listing est dans le presse-papiers.',
  notCopied: 'Le navigateur refuse l’accès au presse-papiers. Copiez le listing depuis Modifier.',
  saveText: 'Fichier texte',
  saveRaw: 'Fichier .raw',
  delete: 'Supprimer',
  draft: 'Un listing, une instruction par ligne',
  putInMemory: 'Mettre en mémoire',
  acceptDoubts: 'Accepter et charger',
  doubts: 'Lignes qui se lisent de deux façons',
  replaces: (name) => `Ce texte remplacera ${name}.`,
  cancel: 'Annuler',
  loaded: (lines, label) =>
    `${counted(lines, 'ligne')} en mémoire. ${label ? `XEQ "${label}"` : 'R/S'} lance le programme.`,
  notLoaded: 'Rien n’a été mis en mémoire.',
  waiting:
    'Pas encore en mémoire. Vérifiez les lignes marquées, puis acceptez le listing ou corrigez-le.',
  skipped: (lines) => `Texte ignoré (${counted(lines, 'ligne')})`,
  skippedInEditor: 'Les lignes grises sont prises pour du commentaire, et seront ignorées.',
  askToReplace: (names) => ({
    title: `Remplacer ${listed(names)} ?`,
    text: 'La mémoire contient déjà un programme avec le même label. Si vous gardez les deux, XEQ lance le dernier.',
    yes: 'Remplacer',
    other: 'Garder les deux',
  }),
  askToOverwrite: (name, lostLabels) => ({
    title: `Remplacer ${name} ?`,
    text:
      lostLabels.length > 0
        ? `Il manque à ce texte ${listed(lostLabels.map((label) => `LBL "${label}"`))}. Si vous gardez les deux, le programme que vous modifiiez reste tel quel.`
        : 'Ce texte ressemble peu au programme que vous modifiiez.',
    yes: 'Remplacer',
    other: 'Garder les deux',
  }),
  askToResize: (size, present, lostValues) => ({
    title: `Passer à SIZE ${threeDigits(size)} ?`,
    text:
      `Le programme tient si les registres de données passent de ${present} à ${size}. ` +
      (lostValues === 0
        ? 'Ceux qui disparaissent sont vides.'
        : `Le contenu de ${counted(lostValues, 'registre')} sera perdu.`),
    yes: 'Changer SIZE et charger',
  }),
  askToDiscard: {
    title: 'Abandonner ce texte ?',
    text: 'Il n’est pas dans la mémoire de la calculatrice, et sera perdu.',
    yes: 'Abandonner',
  },
  askToDelete: (name) => ({
    title: `Supprimer ${name} ?`,
    text: 'Le programme sera effacé de la mémoire de la calculatrice.',
    yes: 'Supprimer',
  }),
  inModule: (title, labels) => [title, labels.join(', ')].filter(Boolean).join(' : '),
  private: 'Ce programme est privé : il tourne, mais son module interdit de le lire.',
  printBarcode: 'Codes-barres',
  barcodeRow: (row, first, last) => `Rangée ${row} (pas ${first} à ${last})`,
  barcodeNote: (registers, rows) =>
    `${counted(rows, 'rangée')} pour le crayon optique 82153A. Le programme occupe ${counted(registers, 'registre')}. Imprimez à 100 %.`,
  keyScript: {
    title: 'Jouer une suite de touches',
    about: 'Tapez le nom des touches de la calculatrice, et regardez-les jouer.',
    label: 'Touches de la calculatrice',
    watch: 'Jouer ces touches',
  },
};
