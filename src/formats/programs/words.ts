/** Splits one line of a listing into words and texts, and drops what is not program. */
import { excerpt, refuse } from '../../text/problem.ts';
import { hasUndecodedByte } from '../text.ts';

export interface Word {
  /** As it stands in the listing, quotes and all. */
  readonly written: string;
  /** What is between the quotes, if there are any. */
  readonly text?: string;
  /** An append sign stands before the quotes. */
  readonly isAppended?: boolean;
}

/** A directive, Free42's or the HP-41's line 00, and the fences and rules of a forum post. */
const NOT_PROGRAM = /^\s*(\.(?!end\b)[a-z]{3}|0+\s+(\{.*\}|REG \d+)\s*$|```|[-=_|: ]{3,}$)/i;

/** The star or diamond that printers put before a label. */
const LABEL_MARK = /[*♦◆▸►▶•>] *(?=LBL)/;
const COMMENT = /(?:;|#|\/\/|@).*|\([^()]*\)/;
/** A bar is the edge of a table's cell, unless it begins an append sign. */
const BLANK = /\s+|\|(?!-)/;
const APPENDED = /(?<append>(?:[>├⊢]|\|-) ?)?/;
/** Only a quote that ends a word closes a text, so a text may hold others. */
const QUOTED = /(?:["“”„](?<double>.*?)["“”]|['‘’](?<single>.*?)['‘’])(?=[\s;|]|\/\/|$)/;
/** The display's raised T has no closing mark, so its text ends with the cell or at a comment. */
const MARKED = /(?:\^T|ᵀ) ?(?<marked>.*?)(?=\t|\s{2}\d+\s|\s;|$)/;
const UNCLOSED = /(?<unclosed>["“”„'‘’].*)/;
/** A line number may touch the label or the text that follows it. */
const LINE_NUMBER = /\d+[.:]?(?=[*♦◆▸►▶•>├⊢] *(?:LBL|["“'])|LBL)/;
const PLAIN = /(?:(?!\^T|\/\/)[^\s;|"“”„'‘’ᵀ])+|\|-/;

const TOKEN = new RegExp(
  `(?<skip>${BLANK.source}|${COMMENT.source}|${LABEL_MARK.source})` +
    `|${APPENDED.source}(?:${QUOTED.source}|${MARKED.source}|${UNCLOSED.source})` +
    `|${LINE_NUMBER.source}|${PLAIN.source}`,
  'gis',
);

export function wordsOf(line: string): Word[] {
  if (NOT_PROGRAM.test(line)) return [];
  // Web pages pad their cells with blanks of every width.
  const plain = line
    .replace(/[^\S\t]/g, ' ')
    .replace(/[\u200B\u00AD]/g, '')
    .trimEnd();
  return [...plain.matchAll(TOKEN)].flatMap(({ 0: written, groups = {} }): Word[] => {
    const { skip, append, double, single, marked, unclosed } = groups;
    if (!skip && hasUndecodedByte(written)) refuse((say) => say.file.notUtf8);
    if (unclosed) refuse((say) => say.program.unclosed(excerpt(unclosed)));
    return skip
      ? []
      : [{ written, text: double ?? single ?? marked?.trimEnd(), isAppended: Boolean(append) }];
  });
}
