/** Splits one line of a listing into words and texts, and drops its marked comment. */
import { TEXT_LINE_LENGTH } from '../../../hp41/program/instruction.ts';
import type { Instruction } from '../../../hp41/state.ts';
import { functionCalled } from '../../functionNames.ts';
import { isNumber } from '../numbers.ts';

export interface Word {
  /** As it stands in the listing, quotes and all. */
  readonly written: string;
  /** Where in the line it begins. */
  readonly at: number;
  /** It is the line's first, or follows a wide gap: a tab, two blanks, or the bar of a table. */
  readonly startsCell: boolean;
  /** What is between the quotes, if there are any. */
  readonly text?: string;
  /** The append sign that stands before the text. */
  readonly append?: string;
  /** The text has no closing quote. */
  readonly isOpen?: boolean;
  /** On a line's last word: the numbers that a comment such as `;XROM 30,08` gives for it. */
  readonly xrom?: string;
  /** The code of the plugged module's function that has this name. rows.ts adds it. */
  plugged?: number;
  /** The instruction that could be read from this word on, and its count of words. rows.ts adds it. */
  begins?: { readonly instruction: Instruction; readonly length: number };
}

/**
 * Lines to ignore: a directive, line 00 of Free42 or the HP-41, and a forum post's fences and
 * rules.
 */
const NOT_PROGRAM = /^(\.(?!end\b)[a-z]{3}|0+\s+(\{.*\}|REG \d+)$|```|[-=_|: ]{3,}$)/i;

/** The star or diamond that printers put before a label. */
const LABEL_MARK = /[*♦◆▸►▶•>] *(?=LBL)/;
/** A number sign begins a comment, except in a test such as `X # Y?`. */
const NUMBER_SIGN = /(?<!(?:^|[^a-z]\s)X )#|#(?! ?(?:[Y0]|NN) ?\?)/;
const COMMENT = new RegExp(`(?:;|${NUMBER_SIGN.source}|//|@).*|\\([^()]*\\)`);
/** A bar is the edge of a table's cell, unless it begins an append sign. */
const GAP = /(?:\s|\|(?!-))+/;
const APPEND = /(?<append>(?:[>├⊢]|\|-) ?)?/;
/** Only a quote that ends a word closes a text, so a text may hold others. The search is bounded. */
const QUOTED = /(?:["“”„](?<double>.{0,99}?)["“”]|['‘’](?<single>.{0,99}?)['‘’])(?=[\s;|]|\/\/|$)/;
/** The display's raised T, a quote that is never closed, or an append sign with no quote at all. */
const OPENING = /(?<opening>(?:\^T|ᵀ) ?|["“”„'‘’]|(?<=[├⊢]|\|-)(?=[^\s;|]))/;
/** A line number may touch the label or the text that follows it. */
const LINE_NUMBER = /\d{1,4}[.:]?(?=[*♦◆▸►▶•>├⊢] *(?:LBL|["“'])|LBL)/;
/** The apostrophe of `it's` opens no text, as that of `LBL'A` does. */
const APOSTROPHE = /(?<=[a-z])(?<!LBL|GTO|XEQ|XROM)['’](?=[a-zà-ÿ])/;
const PLAIN = new RegExp(`(?:(?!\\^T|//)[^\\s;|"“”„'‘’ᵀ]|${APOSTROPHE.source})+|\\|-`);

const TOKEN = new RegExp(
  `(?<skip>${GAP.source}|${COMMENT.source}|${LABEL_MARK.source})` +
    `|${APPEND.source}(?:${QUOTED.source}|${OPENING.source})` +
    `|${LINE_NUMBER.source}|${PLAIN.source}`,
  'isy',
);

/** More than any text line takes to write, even in escapes. */
const LONGEST_TEXT = 100;

/** What ends a text that has no closing mark: the next cell of a table, or a semicolon's comment. */
const OPEN_TEXT_END = /\t| {2}\d+ | ;| \|(?: |$)|$/;

/**
 * A comment after an unclosed text. `ITEM # 1` is all text, so it takes lower case to make a
 * comment.
 */
const OPEN_TEXT_COMMENT = / (?:\/\/|# ).*/;

/**
 * Cuts a text with no closing quote out of `rest`. It spans a wide gap only if it fits a program
 * line.
 */
function openText(rest: string, isName: boolean): string {
  const cell = rest.slice(0, rest.search(OPEN_TEXT_END)).trimEnd();
  const cannotBeWhole = (text: string): boolean => isName || text.length > TEXT_LINE_LENGTH;
  const text = cell
    .replace(OPEN_TEXT_COMMENT, (mark) => (cannotBeWhole(cell) || /[a-z]/.test(mark) ? '' : mark))
    .trimEnd();
  return cannotBeWhole(text) ? (text.split('  ', 1)[0] ?? '') : text;
}

/** A word, or else the gap, comment or label's mark to pass over. */
interface Token {
  readonly word?: Omit<Word, 'at' | 'startsCell'>;
  readonly skip?: string;
}

function tokenAt(line: string, at: number, previous: Word | undefined): Token {
  TOKEN.lastIndex = at;
  const { 0: written = line.charAt(at), groups = {} } = TOKEN.exec(line) ?? {};
  const { skip, append, double, single, opening } = groups;
  if (skip) return { skip };
  if (opening === undefined) return { word: { written, text: double ?? single, append } };
  const isName = /^(LBL|GTO|XEQ)$/i.test(previous?.written ?? '');
  const text = openText(line.slice(at + written.length, at + LONGEST_TEXT), isName);
  return { word: { written: written + text, text, append, isOpen: true } };
}

/** Web pages pad their cells with blanks of every width, and hide others between letters. */
export const withPlainBlanks = (line: string): string =>
  line
    .replace(/[^\S\t]/g, ' ')
    .replace(/[\u200B\u00AD]/g, '')
    .trim();

/** Splits a line from `withPlainBlanks`. `semicolon` says whether `;` is a comment or a wide gap. */
export function wordsOf(line: string, semicolon: 'comment' | 'gap'): Word[] {
  if (NOT_PROGRAM.test(line)) return [];
  const words: Word[] = [];
  let [at, startsCell] = [0, true];
  while (at < line.length) {
    const last = words.at(-1);
    const { word, skip = '' }: Token =
      semicolon === 'gap' && line[at] === ';' ? { skip: ';' } : tokenAt(line, at, last);
    const xrom = /^\W.*XROM +(\d+, ?\d+)/i.exec(skip)?.[1];
    if (word) words.push({ at, startsCell, ...word });
    else if (last && xrom) words[words.length - 1] = { ...last, xrom };
    startsCell = !word && (startsCell || /^(;$|\s\s|\t|\s?\|)/.test(skip));
    at += (word?.written ?? skip).length;
  }
  return words;
}

/** Whether the word is an instruction with no other word's help. */
export function standsAlone({ written }: Word): boolean {
  const definition = functionCalled(written);
  return definition ? !definition.prompt : isNumber(written);
}

/** Whether two words may be parts of one name. They must meet at a sign, so `STO P` is not STOP. */
const maySplit = (before?: Word, after?: Word): boolean =>
  after !== undefined &&
  after.text === undefined &&
  (/^LAST$|[^a-z\d]$/i.test(before?.written ?? '') || /^[^a-z\d]/i.test(after.written));

/** Whether words that could join into a name should not, as in `X<> Y`, `LN    1+X`, `HMS + STO 01`. */
function meanSomethingApart(words: readonly Word[], next: Word | undefined): boolean {
  const [first, second, third] = words;
  const exchangesWithRegister =
    first?.written.endsWith('<>') && /^[a-z]$/i.test(second?.written ?? '') && !third;
  const hasComment = first && standsAlone(first) && second?.startsCell;
  const areAmongOthers = words.every(standsAlone) && next?.startsCell === false;
  return Boolean(exchangesWithRegister || hasComment || areAmongOthers);
}

/** These words, with the longest name that begins them made into one, as in `x < y?` and `LAST X`. */
export function withNameJoined(words: readonly Word[]): readonly Word[] {
  const [first] = words;
  let joined = words;
  let written = first?.written ?? '';
  for (let count = 2; first && maySplit(words[count - 2], words[count - 1]); count++) {
    written += words[count - 1]?.written;
    if (functionCalled(written) && !meanSomethingApart(words.slice(0, count), words[count])) {
      joined = [{ ...first, written }, ...words.slice(count)];
    }
  }
  return joined;
}
