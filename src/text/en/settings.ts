const onOrOff = (on: boolean): string => (on ? 'on' : 'off');

export const settings = {
  title: 'Settings',
  lookAndSound: 'Look and sound',
  calculator: 'Calculator',
  keymap: 'Keyboard layout',
  keymapName: (name: string) => name,
  loadKeymap: 'Load a keymap file',
  loadedKeymap: (name: string) => `Loaded the keymap “${name}”.`,
  clearCalculator: 'Clear the calculator’s memory',

  switches: {
    preview: { label: 'Show what each open box would score' },
    chance: {
      label: 'Show the chance of winning',
      note: 'It suggests no move, so your score still counts for the top ten.',
    },
    topten: { label: 'Keep a top ten' },
    animation: { label: 'Show the dice rolling' },
    sound: { label: 'Sound' },
    haptics: { label: 'Vibration', note: 'On phones that allow it.' },
    shortcuts: { label: 'Show my keyboard’s keys' },
  },

  choices: {
    lang: { label: 'Language', values: { auto: 'Auto', en: 'English', fr: 'Français' } },
    tap: {
      label: 'Tap a die to',
      values: { auto: 'Auto', throw: 'Throw it again', keep: 'Keep it' },
    },
    theme: {
      label: 'Theme',
      values: { auto: 'Auto', light: 'Light', dark: 'Dark', contrast: 'High contrast' },
    },
    faces: {
      label: 'Dice faces',
      values: { pips: 'Pips', numerals: 'Numerals', blocks: 'Timex blocks' },
    },
    speed: {
      label: 'Speed of the dice and the HP-41',
      values: {
        slowest: 'Slowest',
        slow: 'Slow',
        normal: 'Normal',
        fast: 'Fast',
        fastest: 'Fastest',
      },
    },
  },

  /** After a one-key command. */
  changed: {
    sound: (on: boolean) => `Sound: ${onOrOff(on)}.`,
    animation: (on: boolean) => `Animation: ${onOrOff(on)}.`,
    preview: (on: boolean) => `Preview: ${onOrOff(on)}.`,
    faces: (faces: string) => `Faces: ${faces.toLowerCase()}.`,
    speed: (speed: string) => `Speed: ${speed.toLowerCase()}.`,
  },
  playing: 'While playing',
};
