import type { PlayerName } from '../../match/game.ts';
import type { Level } from '../../solver/levels.ts';
import { playerNames } from './players.ts';

const onOrOff = (on: boolean): string => (on ? 'on' : 'off');

export const settings = {
  title: 'Settings',
  presets: 'Presets',
  rules: 'Rules',
  otherRules: (rules: string) => `The game in progress is ${rules}. These rules are for the next.`,
  family: 'Game',
  variant: 'Variant',
  playersAndDice: 'Players and dice',
  fromNextGame: 'These apply from the next game.',
  lookAndSound: 'Look and sound',
  calculator: 'Calculator',
  keymap: 'Keymap',
  keymapName: (name: string) => name,
  loadKeymap: 'Load a keymap',
  loadedKeymap: (name: string) => `Loaded the keymap “${name}”.`,
  clearCalculator: 'Clear the calculator',

  seats: {
    nameOf: (number: number) => `Name of player ${number}`,
    kindOf: (number: number) => `Player ${number} is`,
    kind: (level: Level | null): string => (level ? `Computer: ${level}` : 'Person'),
    earlier: (number: number) => `Seat player ${number} earlier`,
    later: (number: number) => `Seat player ${number} later`,
    remove: (number: number) => `Remove player ${number}`,
    swapped: (one: PlayerName, other: PlayerName) =>
      `Two players cannot share a name, so ${playerNames([one, other])} have swapped.`,
    addPerson: 'Add a person',
    addComputer: 'Add a computer',
    newPerson: 'Player',
    newComputer: 'Computer',
  },

  switches: {
    honour: { label: 'Honour scoring', note: 'key in your own points' },
    preview: { label: 'Show what each open box would score' },
    chance: {
      label: 'Show the chance of winning',
      note: 'it names no move, so scores still count for the top ten',
    },
    topten: { label: 'Keep a top ten' },
    animation: { label: 'Rolling animation' },
    sound: { label: 'Sound' },
    haptics: { label: 'Haptics', note: 'where the device has them' },
    shortcuts: { label: 'Show each key’s shortcut on the face' },
  },

  choices: {
    lang: { label: 'Language', values: { auto: 'Auto', en: 'English', fr: 'Français' } },
    order: { label: 'Order', values: { rotate: 'Turns rotate', card: 'A whole card each' } },
    dice: {
      label: 'Dice',
      values: {
        original: 'Original dice',
        fair: 'Fair dice',
        real: 'Real dice',
        duplicate: 'Duplicate dice',
      },
    },
    tap: { label: 'Tap a die to', values: { throw: 'Throw it again', keep: 'Keep it' } },
    theme: {
      label: 'Theme',
      values: { auto: 'Auto', light: 'Light', dark: 'Dark', contrast: 'High contrast' },
    },
    faces: {
      label: 'Dice faces',
      values: { pips: 'Pips', numerals: 'Numerals', blocks: 'Timex blocks' },
    },
    speed: {
      label: 'Speed',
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
};
