/** The New game sheet. A choice has a label, and a note of one line that explains it. */
import type { PlayerName, Setup } from '../../match/game.ts';
import type { Level } from '../../solver/levels.ts';
import type { DiceKind } from '../../yams/machine.ts';
import { listed } from './grammar.ts';
import { playerNames } from './players.ts';
import { rules } from './rules.ts';

const diceKinds = {
  auto: {
    label: 'Automatic',
    note: 'Duplicate dice, or the original ones if you give a seed.',
  },
  original: {
    label: 'Original dice',
    note: 'Thrown by the calculator, just as in Baillard’s game.',
  },
  fair: { label: 'Fair dice', note: 'A modern generator, which favours no face.' },
  real: { label: 'Your own dice', note: 'You throw real dice, and enter your points.' },
  duplicate: {
    label: 'Duplicate dice',
    note: 'A seed deals the same throws, whatever you keep. Best for challenges.',
  },
};

/** The options that a classic game would change. */
export interface ClassicChanges extends Partial<Pick<Setup, 'rules' | 'order' | 'honour'>> {
  readonly dice?: DiceKind | 'auto';
  readonly preview?: boolean;
  readonly faces?: string;
  readonly keymap?: string;
}

/** Each change, as what the player will then have. */
function changesInWords(changes: ClassicChanges): string[] {
  const { rules: ruleSet, dice, order, honour, preview, faces, keymap } = changes;
  const said = [
    ruleSet && `the rules of ${rules.name(ruleSet)}`,
    dice && diceKinds[dice].label.toLowerCase(),
    order && (order === 'card' ? 'a whole card each' : 'taking turns'),
    honour !== undefined && (honour ? 'honour scoring' : 'automatic scoring'),
    preview !== undefined &&
      (preview ? 'points shown in open boxes' : 'no points shown in open boxes'),
    faces && (faces === 'blocks' ? 'blocky dice on green' : 'dice with pips'),
    keymap && (keymap === 'yaht' ? 'Yaht’s one-key commands' : 'the usual keyboard keys'),
  ];
  return said.filter((words) => typeof words === 'string');
}

export const newGame = {
  start: 'Start',
  applyToThisGame: 'Apply to this game',
  more: 'More options',
  variant: 'Version',

  kind: 'Who plays',
  kinds: {
    alone: { label: 'Alone', note: 'Try to beat your best score.' },
    computer: { label: 'Against the HP-41', note: 'From beginner to champion.' },
    people: { label: 'Several people', note: 'Up to six take turns on this screen.' },
    real: { label: 'Real dice', note: 'You throw, and the page keeps score.' },
    daily: { label: 'Today’s game', note: 'The same dice for everyone today.' },
  },

  level: 'The HP-41’s level',
  levels: {
    beginner: { label: 'Beginner', note: 'Thinks only of the turn in hand.' },
    club: { label: 'Club', note: 'Plans ahead, like a good player.' },
    perfect: { label: 'Perfect', note: 'Gets the best average there is.' },
    champion: { label: 'Champion', note: 'Perfect, and gambles when behind.' },
  },

  ownName: { label: 'Your name', note: 'You may leave it empty.' },
  seats: {
    title: 'Players',
    nameOf: (number: number) => `Name of player ${number}`,
    kindOf: (number: number) => `Player ${number} is`,
    kind: (level: Level | null): string => (level ? `HP-41 ${level}` : 'Person'),
    earlier: (number: number) => `Let player ${number} play earlier`,
    later: (number: number) => `Let player ${number} play later`,
    remove: (number: number) => `Remove player ${number}`,
    swapped: (one: PlayerName, other: PlayerName) =>
      `Two players cannot share a name, so ${playerNames([one, other])} have swapped.`,
    addPerson: 'Add a person',
    addComputer: 'Add an HP-41',
    newPerson: 'Player',
  },

  dice: 'Dice',
  diceKinds,
  order: 'Order of play',
  orders: {
    rotate: { label: 'Take turns', note: 'Each fills one box, then passes the dice.' },
    card: { label: 'A whole card each', note: 'Each finishes before the next begins.' },
  },
  timers: { label: 'Timers', note: '41 seconds to pick dice, and 10 to pick a box.' },
  honour: { label: 'Honour scoring', note: 'You work out your points yourself.' },
  seed: {
    label: 'Seed',
    note: 'The number that the dice come from. Leave it empty for new dice.',
  },
  badSeed: (cause: string) => `The seed, under More options, cannot be used: ${cause}`,

  classics: {
    title: 'Classic games',
    names: {
      hp41: 'Baillard’s Yams for the HP-41',
      yaht: 'MicroLink Yaht, for DOS',
      timex: 'The Timex Yahtzee of 1985',
    },
    inForce: 'Chosen. It lasts until you choose other rules, or another kind of game.',
    changesNothing: 'Your own settings are the same.',
    willChange: (changes: ClassicChanges) => `Changes to ${listed(changesInWords(changes))}.`,
    baillardsTimers: { label: 'With Baillard’s timers', note: '41 s for dice, 10 s for a box.' },
  },
};
