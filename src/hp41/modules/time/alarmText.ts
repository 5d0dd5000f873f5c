/** An alarm's text is a message, or with one or two ↑ before it, the name of a program. */
import { toShapes } from '../../display/cells.ts';

/** Only this many characters of the text are read, so after ↑↑ a name has at most six letters. */
const CONTROL_LENGTH = 8;

/** Twelve cells, less the punctuation after the last. */
const FIRST_VIEW = /^(?:[^.,:][.,:]?|[.,:]){0,11}.?/su;

interface ProgramCall {
  /** The program to run. An empty name resumes from the present line. */
  readonly name: string;
  /** With a single ↑, it runs only if nobody is using the calculator. */
  readonly isConditional: boolean;
}

export function controlIn(text: string): ProgramCall | null {
  const [, arrows, name = ''] = /^(↑↑?)(.*)/s.exec(text.slice(0, CONTROL_LENGTH)) ?? [];
  return arrows ? { name, isConditional: arrows.length === 1 } : null;
}

/** A message does not scroll, but is shown in up to two parts. */
export function viewsOf(text: string): string[] {
  const shapes = toShapes(text);
  const first = FIRST_VIEW.exec(shapes)?.[0] ?? '';
  return [first, shapes.slice(first.length)].filter(Boolean);
}
