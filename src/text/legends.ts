import type { KeyName } from '../hp41/keys.ts';

/** The keys that are printed otherwise than they are named. */
const LEGENDS: Partial<Record<KeyName, string>> = {
  'SIGMA+': 'Σ+',
  '1/X': '1/x',
  SQRT: '√x',
  'X<>Y': 'x⇄y',
  RDN: 'R↓',
  SHIFT: '',
  ENTER: 'ENTER↑',
  BACK: '←',
  '-': '−',
  '*': '×',
  '/': '÷',
  '.': '•',
};

export const printedName = (key: KeyName): string => LEGENDS[key] ?? key;
