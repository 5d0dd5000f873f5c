/** The display goes to the clipboard, and a number or a listing comes from it. */
import { createSignal } from 'solid-js';
import { parseNumber } from '../../formats/number.ts';
import { flag, FLAGS } from '../../hp41/flags.ts';
import { plainNumber } from '../../hp41/numberText.ts';
import type { Calculator } from '../../hp41/state.ts';
import type { Value } from '../../hp41/value.ts';
import { calculatorAsShown, isRunning } from '../../match/desk.ts';
import { enterNumber } from '../../match/manage.ts';
import { explain } from '../../text/problem.ts';
import { oncePerPage, type Page } from '../context.ts';
import { placeOf } from '../shell/place.ts';

const radixOf = (calculator: Calculator): '.' | ',' =>
  flag(calculator, FLAGS.decimalPoint) ? '.' : ',';

/** All ten digits of X, or the number that a message such as VIEW's consists of. */
function numberShown(shown: Calculator): Value | null {
  const { on, message, input, alphaMode, programMode, stack } = shown;
  const showsX = !alphaMode && !programMode && (input.kind === 'rest' || input.kind === 'number');
  if (message === null) return on && showsX ? stack.X : null;
  try {
    return parseNumber(message, radixOf(shown));
  } catch {
    return null;
  }
}

/** A number is written as a spreadsheet reads it. Anything else is taken as it shows. */
export function textToCopy({ screen }: Page): string {
  const shown = calculatorAsShown(screen.board());
  const number = numberShown(shown);
  if (typeof number === 'number') return plainNumber(number).replace('.', radixOf(shown));
  return screen.lcd().text.replace(/_+$/, '').trim();
}

/** A pasted listing waits here for the workbench, which may have yet to load. */
export const pastedListingOf = oncePerPage(() => {
  const [waiting, put] = createSignal('');
  function take(): string {
    const listing = waiting();
    put('');
    return listing;
  }
  return { waiting, put, take };
});

/** Whether pasted text is a listing. A single line without LBL is taken for a number. */
export const isListing = (pasted: string): boolean => /[\r\n\t]|LBL/i.test(pasted.trim());

export async function paste(page: Page, pasted: string): Promise<void> {
  if (isListing(pasted)) {
    placeOf(page).show('workbench');
    placeOf(page).setWorkbenchView('programs');
    return void pastedListingOf(page).put(pasted);
  }
  const { text, cues, session, screen } = page;
  const { cannotPaste } = text().keypad;
  const { calculator } = session.desk();
  if (screen.showsReplay()) return cues.refuse(cannotPaste.replay);
  if (!calculator.on) return cues.refuse(cannotPaste.off);
  if (isRunning(session.desk())) return cues.refuse(cannotPaste.running);
  try {
    const value = parseNumber(pasted, radixOf(calculator));
    await session.change((before) => enterNumber(before, value));
  } catch (error) {
    cues.refuse(cannotPaste.because(explain(error, page.text())));
  }
}
