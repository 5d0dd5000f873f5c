import type { Level } from '../../solver/levels.ts';
import type { Dictionary } from '../english.ts';
import { playerName } from './players.ts';

const LEVELS: Record<Level, string> = {
  beginner: 'débutant',
  club: 'club',
  perfect: 'parfait',
  champion: 'champion',
};

const KEYMAPS = new Map([
  ['Default', 'Standard'],
  ['Three of a kind on H', 'Brelan sur H'],
  ['Your own', 'La vôtre'],
]);

const keymapName = (name: string): string => KEYMAPS.get(name) ?? name;

export const settings: Dictionary['settings'] = {
  title: 'Réglages',
  presets: 'Préréglages',
  rules: 'Règles',
  otherRules: (rules) =>
    `La partie en cours suit « ${rules} ». Ces règles valent pour la suivante.`,
  family: 'Jeu',
  variant: 'Variante',
  playersAndDice: 'Joueurs et dés',
  fromNextGame: 'Ces réglages valent à partir de la prochaine partie.',
  lookAndSound: 'Affichage et son',
  calculator: 'Calculatrice',
  keymap: 'Disposition du clavier',
  keymapName,
  loadKeymap: 'Charger une disposition',
  loadedKeymap: (name) => `Disposition « ${keymapName(name)} » chargée.`,
  clearCalculator: 'Effacer la calculatrice',

  seats: {
    nameOf: (number) => `Nom du joueur ${number}`,
    kindOf: (number) => `Le joueur ${number} est`,
    kind: (level) => (level ? `Ordi : ${LEVELS[level]}` : 'Humain'),
    earlier: (number) => `Faire jouer plus tôt le joueur ${number}`,
    later: (number) => `Faire jouer plus tard le joueur ${number}`,
    remove: (number) => `Retirer le joueur ${number}`,
    swapped: (one, other) =>
      `Deux joueurs ne peuvent pas porter le même nom : « ${playerName(one)} » et « ${playerName(other)} » ont été échangés.`,
    addPerson: 'Ajouter un joueur',
    addComputer: 'Ajouter un ordinateur',
    newPerson: 'Joueur',
    newComputer: 'Ordinateur',
  },

  switches: {
    honour: { label: 'Marque sur l’honneur', note: 'tapez vous-même vos points' },
    preview: { label: 'Montrer ce que rapporterait chaque case' },
    chance: {
      label: 'Montrer les chances de gagner',
      note: 'aucun coup n’est indiqué, les scores comptent donc pour le top 10',
    },
    topten: { label: 'Tenir un top 10' },
    animation: { label: 'Faire rouler les dés' },
    sound: { label: 'Son' },
    haptics: { label: 'Vibrations', note: 'si l’appareil le permet' },
    shortcuts: { label: 'Afficher le raccourci de chaque touche' },
  },

  choices: {
    lang: { label: 'Langue', values: { auto: 'Auto', en: 'English', fr: 'Français' } },
    order: { label: 'Ordre', values: { rotate: 'À tour de rôle', card: 'Une feuille chacun' } },
    dice: {
      label: 'Dés',
      values: {
        original: 'Origine',
        fair: 'Équilibrés',
        real: 'Vrais',
        duplicate: 'Duplicate',
      },
    },
    tap: { label: 'Toucher un dé pour', values: { throw: 'Le relancer', keep: 'Le garder' } },
    theme: {
      label: 'Thème',
      values: { auto: 'Auto', light: 'Clair', dark: 'Sombre', contrast: 'Contrasté' },
    },
    faces: {
      label: 'Faces des dés',
      values: { pips: 'Points', numerals: 'Chiffres', blocks: 'Pavés Timex' },
    },
    speed: {
      label: 'Vitesse',
      values: {
        slowest: 'Min',
        slow: 'Lente',
        normal: 'Normale',
        fast: 'Rapide',
        fastest: 'Max',
      },
    },
  },

  changed: {
    sound: (on) => (on ? 'Son activé.' : 'Son coupé.'),
    animation: (on) => (on ? 'Animation activée.' : 'Animation désactivée.'),
    preview: (on) => (on ? 'Aperçu activé.' : 'Aperçu désactivé.'),
    faces: (faces) => `Faces : ${faces.toLowerCase()}.`,
    speed: (speed) => `Vitesse : ${speed.toLowerCase()}.`,
  },
};
