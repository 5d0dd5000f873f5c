import { parseArgs } from 'node:util';
import { EXAMPLE } from '../formats/example.ts';
import { LIMITS } from '../formats/limits.ts';
import { parseRecording } from '../formats/recording.ts';
import { decodeText } from '../formats/text.ts';
import { cuesOf } from '../match/cues.ts';
import { lcdOf } from '../match/desk.ts';
import { factOf } from '../match/facts.ts';
import { SOLO } from '../match/game.ts';
import { chaptersOf, keysOf, recordingOf, type Chapter } from '../match/history.ts';
import { wallClock } from '../match/step.ts';
import { english } from '../text/english.ts';
import { narrate } from '../text/narration.ts';
import { readFile } from './input.ts';
import { warn } from './output.ts';
import { readRules, RULES_FLAG } from './rules.ts';

/** About two seconds of plain lines, for all the programs that one script runs. */
const SCRIPT_LINES = 20_000_000;

function linesFor(chapter: Chapter): string {
  const cues = chapter.frames.slice(-1).flatMap((frame) => cuesOf(frame, english.players));
  const flashes = cues.flatMap((cue) => (cue.kind === 'show' ? cue.text : []));
  const shown = [...flashes, lcdOf(chapter.after).text].join(', ');
  const line = `${keysOf(chapter).join(' ').padEnd(18)}  ${narrate(chapter, english).padEnd(52)}  ${shown}`;
  // A name in somebody's file must not be able to steer the terminal.
  return line.replace(/\p{Cc}/gu, ' ');
}

export async function replayCommand(args: string[]): Promise<void> {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: { rules: RULES_FLAG },
  });
  const [file, extra] = positionals;
  if (extra !== undefined) throw new Error(`replay takes one file, but "${extra}" is a second`);
  const setup = { ...SOLO, rules: await readRules(values.rules) };
  const recording =
    file === undefined
      ? recordingOf(EXAMPLE)
      : await readFile(file, LIMITS.fileBytes, (bytes) => parseRecording(decodeText(bytes), setup));
  const { now } = wallClock(new Date());
  for (const chapter of chaptersOf(recording, { now, lines: SCRIPT_LINES })) {
    const notCopied = factOf(chapter.facts, 'yamsNotCopied');
    if (notCopied) warn(english.yamsProgram.notCopied(notCopied.reason));
    console.log(linesFor(chapter));
  }
}
