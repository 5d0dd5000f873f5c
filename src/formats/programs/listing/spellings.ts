/** Spellings that mean one thing in some listings, and another in others. */
import { APPEND } from '../../../hp41/characters.ts';
import { instructionText, textLine } from '../../../hp41/program/instruction.ts';
import { isNumber } from '../numbers.ts';
import { doubt, isEntry, textOf, type Doubt, type Entry, type Finding } from './findings.ts';
import { standsAlone } from './words.ts';

/** Each pattern is read literally, and its replacement spells the other reading for the doubt. */
const AMBIGUOUS: readonly (readonly [written: RegExp, other: string])[] = [
  // A comma between thousands.
  [/^(-?[1-9]\d{0,2}),(\d{3})$/, '$1$2'],
  // A comment that looks like an exponent.
  [/^([-\d.,]+)(?:\t|[\s|;]{2,})E-?\d*$/i, '$1'],
  // A name of one letter that has lost its quotes. No keys can make such a local label.
  [/^(LBL|GO?TO|XEQ)\s*([L-QTX-Z])$/i, '$1 "$2"'],
  // A bar for append.
  [/^["“'‘]\|([^-].*)["”'’]$/, `"${APPEND}$1"`],
];

function doubtOf({ row, words, instruction }: Entry): Doubt | undefined {
  const written = textOf(row, words);
  const form = AMBIGUOUS.find(([pattern]) => pattern.test(written));
  if (form)
    return doubt(row, (say) =>
      say.spelling(instructionText(instruction), written.replace(...form)),
    );
  const { isOpen, text = '' } = words.at(-1) ?? {};
  if (isOpen && / {2}|["”]| \/\/| # \D/.test(text)) return doubt(row, (say) => say.openText(text));
  // `HMS +` and `- E3`, but not `1 E3`.
  if (words.length > 1 && !isNumber(words[0]?.written ?? '') && words.every(standsAlone)) {
    return doubt(row, (say) => say.twoLines(written, instructionText(instruction)));
  }
  return undefined;
}

/** `"~A"` appends in Baillard's listings. But hp41uc, which appends with `>"A"`, writes Σ as ~. */
function withSigma(entry: Entry): Finding[] {
  const { row, words, instruction } = entry;
  if (instruction.kind !== 'text' || words[0]?.append || !words[0]?.text?.startsWith('~'))
    return [entry];
  const sigma = textLine(`Σ${instruction.text.slice(1)}`);
  return [
    { ...entry, instruction: sigma },
    doubt(row, (say) => say.spelling(instructionText(sigma), instructionText(instruction))),
  ];
}

export function withSpellingsChecked(findings: readonly Finding[]): Finding[] {
  const entries = findings.filter(isEntry);
  const isHp41uc = entries.some(({ words }) => words[0]?.append?.startsWith('>'));
  return [
    ...findings.flatMap((it) => (isHp41uc && isEntry(it) ? withSigma(it) : it)),
    ...entries.flatMap((entry) => doubtOf(entry) ?? []),
  ];
}
