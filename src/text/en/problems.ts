/** Why a file, a link, an option or a typed value is refused. */
import type { PlayerName } from '../../match/game.ts';
import { listed } from './grammar.ts';
import { moduleProblems } from './moduleProblems.ts';
import { playerName } from './players.ts';
import { programProblems } from './programProblems.ts';

const count = (number: number): string => number.toLocaleString('en');
const list = (words: readonly string[]): string => words.join(', ');

const FILES = {
  backup: 'a backup',
  game: 'a saved game',
  keymap: 'a keymap',
  rules: 'a rules file',
};

const TYPES = {
  string: 'text in quotes',
  number: 'a number',
  boolean: 'true or false',
  array: 'a list in [ ]',
  object: 'an object in { }',
};

const SIZES = {
  file: (limit: string) => `the file is too large: the limit is ${limit} bytes`,
  line: (limit: string) => `a line is too large: the limit is ${limit} characters`,
  link: (limit: string) => `the link is too large: the limit is ${limit} characters`,
  name: (limit: string) => `a name is too large: the limit is ${limit} characters`,
  seats: (limit: string) => `the list of seats is too large: the limit is ${limit} characters`,
  keys: (limit: string) => `the game is too large: the limit is ${limit} keys`,
  script: (limit: string) => `The script is longer than ${limit} characters.`,
  listing: (limit: string) => `the listing is too large: the limit is ${limit} characters`,
  words: (limit: string) => `a line is too large: the limit is ${limit} words`,
  position: (limit: string) => `position: too long: the limit is ${limit} characters`,
};

export type FileKind = keyof typeof FILES;
export type JsonType = keyof typeof TYPES;
export type Measured = keyof typeof SIZES;

/** A word of a key script, and its line if there are several. */
const word = (text: string, line?: number): string =>
  line ? `“${text}” on line ${line}` : `“${text}”`;

export const problems = {
  at: (place: string, why: string) => `${place}: ${why}`,
  onLine: (line: number, why: string) => `line ${line}: ${why}`,
  tooLarge: (what: Measured, limit: number) => SIZES[what](count(limit)),

  file: {
    notText: 'this is not a text file',
    notUtf8: 'the file has a character that cannot be read: save it as UTF-8',
    empty: 'the file is empty',
    notJson: 'this is not valid JSON',
    cutShort: 'it ends before its last } or ]',
    notJsonOnLine: (line: number) => `line ${line} is not valid JSON`,
    isNot: (wanted: FileKind) => `this is not ${FILES[wanted]}`,
    isAnother: (found: FileKind, wanted: FileKind) =>
      `this is ${FILES[found]}, not ${FILES[wanted]}`,
    newer: (version: number) => `${version} comes from a newer release`,
    badVersion: (newest: number) => `must be a version number, such as ${newest}`,
  },

  /** Each takes the piece of text at which reading stopped. */
  json: {
    noName: (found: string) => `a name in quotes is missing before ${found}`,
    noColon: (found: string) => `a colon is missing before ${found}`,
    noValue: (found: string) => `a value is missing before ${found}`,
    noComma: (found: string) => `a comma or a closing bracket is missing before ${found}`,
    afterEnd: (found: string) =>
      `${found} comes after the end: look for a bracket too many or too few`,
    openQuote: (found: string) => `${found} lacks its closing quote`,
    openComment: (found: string) => `${found} lacks its closing */`,
    backslash: (found: string) => `each \\ in ${found} must be written \\\\`,
    controlCharacter: (found: string) => `${found} holds a tab or another control character`,
    unquoted: (found: string) =>
      `${found} cannot be read: text goes in straight quotes ("), and a comment after //`,
    unexpected: (found: string) => `${found} cannot be read`,
  },

  field: {
    missing: 'missing',
    twice: 'given twice',
    unknown: (known: readonly string[]) => `there is no such field; use only ${listed(known)}`,
    wrongType: (type: JsonType, found: string) => `expected ${TYPES[type]}, not ${found}`,
    notOneOf: (known: readonly string[], found: string) =>
      `expected one of ${list(known)}, not ${found}`,
    notABox: (found: string) => `there is no box ${found}`,
    notBetween: (low: number, high: number, found: string) =>
      `expected a whole number from ${low} to ${high}, not ${found}`,
    tooLong: (limit: number) => `too long: the limit is ${count(limit)}`,
    unusable: (found: string) => `${found} cannot be used here`,
  },

  number: {
    empty: 'There is no number to enter.',
    tooLong: (text: string) => `“${text}” is too long for a number.`,
    unreadable: (text: string) => `“${text}” is not a number.`,
    badGroups: (text: string) =>
      `“${text}” is not a number: its digits are not in groups of three.`,
    tooLarge: (text: string) => `“${text}” is too large: the limit is 9.999999999E99.`,
    tooSmall: (text: string) => `“${text}” is too small: the limit is 1E-99.`,
  },

  script: {
    empty: 'there are no keys to press',
    unknown: (text: string, line?: number) =>
      `${word(text, line)} is not a key, a number or a function.`,
    unclosed: (text: string, line?: number) => `${word(text, line)} lacks its closing quote.`,
    outOfRange: (text: string, line?: number) =>
      `${word(text, line)} is a number that the calculator cannot hold.`,
    untypable: (character: string, text: string, line?: number) =>
      `${word(text, line)} has “${character}”, which no key types.`,
  },

  option: {
    ignored: (why: string) => `Ignored ${why}`,
    oneOf: (known: readonly string[]) => `use one of ${list(known)}`,
    onOrOff: 'use on or off',
    emptyName: 'a name cannot be empty',
    sameName: (name: PlayerName) => `two players cannot both be called ${playerName(name)}`,
    tooManySeats: (most: number) => `there are only ${most} seats`,
    unknownRules: (id: string, known: readonly string[]) =>
      `unknown rules "${id}": use one of ${list(known)}`,
  },

  keymap: {
    notObject: 'this is not a keymap, which is a JSON object',
    unknownKey: (found: string) => `no key is called ${found}`,
    unknownComputerKey: 'no computer key has this name',
    taken: (holder: string) => `this key is already given to ${holder}`,
    notLowerBox: (known: readonly string[]) => `not a lower box; use one of ${list(known)}`,
    notLetter: 'must be one letter from A to Z, + or -',
    onEnter: (letter: string) => `${letter} is on the ENTER key, which throws the dice`,
    onRival: (letter: string, key: string, rival: string, rules: string) =>
      `${letter} is on the ${key} key, which already chooses ${rival} in ${rules}`,
  },

  house: {
    notObject: 'these are not house rules, which are a JSON object',
    inBox: (number: number, letter: string | undefined, why: string) =>
      letter ? `box ${number} (${letter}): ${why}` : `box ${number}: ${why}`,
    boxCount: (most: number) => `there must be from 1 to ${most} lower boxes`,
    onUpperBox: (letter: string, key: string) =>
      `${letter} is on the ${key} key, which chooses an upper box`,
    onRival: (letter: string, rival: number) => `the key of ${letter} already chooses box ${rival}`,
    twice: { plus: 'only one box can be Plus', minus: 'only one box can be Minus' },
    alone: { plus: 'Plus needs a Minus box too', minus: 'Minus needs a Plus box too' },
    nameTaken: 'other rules of yours have this name already',
    noFiveAlikeBox: 'there must be a box for five alike too',
    notInVersion1: 'this needs "version": 2',
    noBonusInVersion1: 'missing; rules without one need "version": 2',
    tooMany: (most: number) => `only ${most} sets of house rules can be kept: delete one first`,
  },

  game: {
    damagedLink: 'the link is cut short or damaged',
    impossibleCard: 'a friend’s moves are not a whole game on these dice',
    notEvent: (found: string) => `${found} is not a key, a resume or an adjustment`,
    incoherent: 'the game and the registers disagree',
  },

  program: programProblems,
  module: moduleProblems,

  position: {
    targetIgnored: (highest: number) =>
      `"target" is ignored, since it is not a whole number from 0 to ${highest}`,
    notJson: (why: string) => `position: not one line of JSON: ${why}`,
    notObject: 'position: expected an object with rules, card, dice and throwsLeft',
    misspelt: (found: string) => `misspelt as ${found}`,
    notDice: (found: string) => `expected five faces from 1 to 6, not ${found}`,
    notScore: (found: string) => `expected a score, or 0 for a miss, not ${found}`,
    unknownBox: (rules: string, found: string, known: readonly string[]) =>
      `${rules} has no box ${found}: use ${list(known)}`,
    impossibleScore: (points: number) => `no throw scores ${points} there`,
    over: 'every box is filled, so the game is over',
    lostTooSoon: (high: string) => `cannot be 0 while ${high} is open`,
    notBelow: (low: string, lowPoints: number, high: string, highPoints: number) =>
      `${lowPoints} is not below ${high} (${highPoints}); a lost ${low} is written 0`,
    noExtras: (rules: string) => `${rules} has no bonus for a further five of a kind`,
    extrasTooSoon: (box: string) => `none can be earned until ${box} holds a score`,
    tooManyExtras: (extras: number) => `${extras} is more than this card has had turns for`,
  },
};
