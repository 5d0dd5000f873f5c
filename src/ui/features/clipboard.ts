/** The display goes to the clipboard, and a number comes from it. */
import { parseNumber } from '../../formats/number.ts';
import { flag, FLAGS } from '../../hp41/flags.ts';
import { plainNumber } from '../../hp41/numberText.ts';
import type { Calculator } from '../../hp41/state.ts';
import type { Value } from '../../hp41/value.ts';
import { faceOf, isRunning } from '../../match/desk.ts';
import { enterNumber } from '../../match/manage.ts';
import type { Page } from '../state/page.ts';

const radixOf = (calculator: Calculator): '.' | ',' =>
  flag(calculator, FLAGS.decimalPoint) ? '.' : ',';

/** All ten digits of X, or the number that a message such as VIEW's consists of. */
function numberShown(face: Calculator): Value | null {
  const { on, message, input, alphaMode, programMode, stack } = face;
  const showsX = !alphaMode && !programMode && (input.kind === 'rest' || input.kind === 'number');
  if (message === null) return on && showsX ? stack.X : null;
  try {
    return parseNumber(message, radixOf(face));
  } catch {
    return null;
  }
}

/** A number is written as a spreadsheet reads it. Anything else is taken as it shows. */
export function textToCopy({ view }: Page): string {
  const face = faceOf(view.shown());
  const number = numberShown(face);
  if (typeof number === 'number') return plainNumber(number).replace('.', radixOf(face));
  return view.lcd().text.replace(/_+$/, '').trim();
}

export function paste(page: Page, pasted: string): void {
  const { text, cues, session, view, actions } = page;
  const { cannotPaste } = text().keypad;
  const { calculator } = session.current();
  if (view.viewing()) return cues.refuse(cannotPaste.replay);
  if (!calculator.on) return cues.refuse(cannotPaste.off);
  if (isRunning(session.current())) return cues.refuse(cannotPaste.running);
  try {
    const value = parseNumber(pasted, radixOf(calculator));
    actions.intervene((before) => enterNumber(before, value));
  } catch (error) {
    cues.refuse(cannotPaste.because(page.explain(error)));
  }
}
