import type { Dictionary } from '../english.ts';

const KEYMAPS = new Map([
  ['Default', 'Standard'],
  ['Three of a kind on H', 'Brelan sur H'],
  ['Your own', 'La vôtre'],
]);

const keymapName = (name: string): string => KEYMAPS.get(name) ?? name;

export const settings: Dictionary['settings'] = {
  title: 'Réglages',
  lookAndSound: 'Affichage et son',
  calculator: 'Calculatrice',
  keymap: 'Disposition du clavier',
  keymapName,
  loadKeymap: 'Charger une disposition',
  loadedKeymap: (name) => `Disposition « ${keymapName(name)} » chargée.`,
  clearCalculator: 'Effacer la mémoire',

  switches: {
    preview: { label: 'Montrer ce que rapporterait chaque case' },
    chance: {
      label: 'Montrer les chances de gagner',
      note: 'Aucun coup n’est soufflé : votre score compte toujours pour le top 10.',
    },
    topten: { label: 'Tenir un top 10' },
    animation: { label: 'Faire rouler les dés' },
    sound: { label: 'Son' },
    haptics: { label: 'Vibrations', note: 'Si le téléphone le permet.' },
    shortcuts: { label: 'Afficher les touches du clavier' },
  },

  choices: {
    lang: { label: 'Langue', values: { auto: 'Auto', en: 'English', fr: 'Français' } },
    tap: {
      label: 'Toucher un dé pour',
      values: { auto: 'Auto', throw: 'Le relancer', keep: 'Le garder' },
    },
    theme: {
      label: 'Thème',
      values: { auto: 'Auto', light: 'Clair', dark: 'Sombre', contrast: 'Contrasté' },
    },
    faces: {
      label: 'Faces des dés',
      values: { pips: 'Points', numerals: 'Chiffres', blocks: 'Pavés Timex' },
    },
    speed: {
      label: 'Vitesse des dés et de la HP-41',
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
  playing: 'Pendant la partie',
};
