import { parseArgs } from 'node:util';
import { displayText } from '../hp41/display.ts';
import { parseRecording } from '../formats/gameFile.ts';
import { decodeText } from '../formats/text.ts';
import { EXAMPLE } from '../formats/example.ts';
import { chaptersOf, recordingOf, type Chapter } from '../match/history.ts';
import { keysOf, narrate } from '../match/narration.ts';
import { SOLO } from '../match/table.ts';
import { rulesById } from '../variants/ruleSets.ts';
import { readFile } from './input.ts';

function linesFor(chapter: Chapter): string {
  const cues = chapter.frames.at(-1)?.cues ?? [];
  const flashes = cues.flatMap((cue) => (cue.kind === 'show' ? cue.text : []));
  const shown = [...flashes, displayText(chapter.after.calculator)].join(', ');
  const line = `${keysOf(chapter).join(' ').padEnd(18)}  ${narrate(chapter).padEnd(52)}  ${shown}`;
  // A name in somebody's file must not be able to steer the terminal.
  return line.replace(/\p{Cc}/gu, ' ');
}

export async function replay(args: string[]): Promise<void> {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: { rules: { type: 'string', default: SOLO.rules.id } },
  });
  const [file, extra] = positionals;
  if (extra !== undefined) throw new Error(`replay takes one file, but "${extra}" is a second`);
  const setup = { ...SOLO, rules: rulesById(values.rules) };
  const recording =
    file === undefined
      ? recordingOf(EXAMPLE)
      : await readFile(file, (bytes) => parseRecording(decodeText(bytes), setup));
  for (const chapter of chaptersOf(recording)) console.log(linesFor(chapter));
}
