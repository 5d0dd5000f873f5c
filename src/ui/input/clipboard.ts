import { displayText } from '../../hp41/display.ts';
import { parseNumber } from '../../formats/number.ts';
import { flag, FLAGS } from '../../hp41/state.ts';
import { enterNumber } from '../../match/manage.ts';
import { replaceTable } from '../state/actions.ts';
import { setRefusal } from '../state/cues.ts';
import { table } from '../state/session.ts';
import { shown, viewing } from '../state/view.ts';
import { isForTheCalculator } from './targets.ts';

function paste(text: string): void {
  const { calculator } = table();
  if (viewing()) throw new Error('this is a replay.');
  if (!calculator.on) throw new Error('the calculator is off.');
  if (calculator.running) throw new Error('a game is running. Press ON twice to calculate.');
  const radix = flag(calculator, FLAGS.decimalPoint) ? '.' : ',';
  replaceTable(enterNumber(table(), parseNumber(text, radix)));
}

export function listenToClipboard(): void {
  document.addEventListener('copy', (event) => {
    if (!isForTheCalculator(event) || getSelection()?.toString()) return;
    event.preventDefault();
    const text = displayText(shown().calculator).replace(/_+$/, '').trim();
    event.clipboardData?.setData('text/plain', text);
  });
  document.addEventListener('paste', (event) => {
    if (!isForTheCalculator(event)) return;
    try {
      paste(event.clipboardData?.getData('text/plain') ?? '');
    } catch (error) {
      setRefusal(`Cannot paste: ${(error as Error).message}`);
    }
  });
}
