import { plainNumber } from '../hp41/numberText.ts';
import type { Score } from '../match/records.ts';
import { spellName } from './playerName.ts';

/** A spreadsheet would run text that begins like a formula; an apostrophe keeps it text. */
function textCell(text: string): string {
  const inert = /^[=+\-@\t\r]/.test(text) ? `'${text}` : text;
  return /[",;\r\n]/.test(inert) ? `"${inert.replaceAll('"', '""')}"` : inert;
}

/** With a byte order mark, without which Excel misreads accented names. */
export function makeCsv(scores: readonly Score[]): string {
  const rows = scores.map(
    ({ record: { finishedAt, rules, dice, seed }, name, score, won, exclusions }) => [
      new Date(finishedAt).toISOString(),
      textCell(rules.name ?? rules.id),
      textCell(spellName(name)),
      score,
      won ? 'yes' : 'no',
      dice,
      plainNumber(seed),
      exclusions.join(' '),
    ],
  );
  const header = ['finished', 'rules', 'player', 'score', 'won', 'dice', 'seed', 'excluded'];
  return `\uFEFF${[header, ...rows].map((row) => `${row.join(',')}\r\n`).join('')}`;
}
