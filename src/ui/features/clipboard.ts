/** The display goes to the clipboard, and a number comes from it. */
import { parseNumber } from '../../formats/number.ts';
import { flag, FLAGS } from '../../hp41/flags.ts';
import { isRunning } from '../../match/desk.ts';
import { enterNumber } from '../../match/manage.ts';
import type { Page } from '../state/page.ts';

export const textToCopy = ({ view }: Page): string => view.lcd().text.replace(/_+$/, '').trim();

export function paste(page: Page, pasted: string): void {
  const { text, cues, session, view, actions } = page;
  const { cannotPaste } = text().keypad;
  const { calculator } = session.current();
  if (view.viewing()) return cues.refuse(cannotPaste.replay);
  if (!calculator.on) return cues.refuse(cannotPaste.off);
  if (isRunning(session.current())) return cues.refuse(cannotPaste.running);
  try {
    const value = parseNumber(pasted, flag(calculator, FLAGS.decimalPoint) ? '.' : ',');
    actions.intervene((before) => enterNumber(before, value));
  } catch (error) {
    cues.refuse(cannotPaste.because(page.explain(error)));
  }
}
