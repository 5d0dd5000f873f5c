/** The ways in which people write a key: its name, or what is printed on it. */
import { KEY_NAMES, KEY_ROWS, type KeyName } from '../hp41/keys.ts';

/** One spelling for all the ways to write a word. */
export const fold = (word: string): string =>
  word.toUpperCase().replace(/[−–]/g, '-').replaceAll('^', '↑');

const LEGENDS: Readonly<Record<string, KeyName>> = {
  'ENTER↑': 'ENTER',
  'Σ+': 'SIGMA+',
  '√x': 'SQRT',
  '√': 'SQRT',
  'x⇄y': 'X<>Y',
  'x≷y': 'X<>Y',
  'R↓': 'RDN',
  '←': 'BACK',
  '<-': 'BACK',
  '×': '*',
  '÷': '/',
};

const KEYS = new Map<string, KeyName>([
  ...KEY_ROWS.flat().flatMap(({ name, blue }) => (blue ? [[blue, name] as const] : [])),
  ...KEY_NAMES.map((name) => [name, name] as const),
  ...Object.entries(LEGENDS).map(([legend, name]) => [fold(legend), name] as const),
]);

export const keyCalled = (word: string): KeyName | undefined => KEYS.get(fold(word));
