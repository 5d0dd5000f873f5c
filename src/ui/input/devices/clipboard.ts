import type { Page } from '../../context.ts';
import { paste, textToCopy } from '../clipboard.ts';
import { isForTheCalculator } from './targets.ts';

export function listenToClipboard(page: Page): void {
  document.addEventListener('copy', (event) => {
    if (!isForTheCalculator(page, event) || getSelection()?.toString()) return;
    event.preventDefault();
    event.clipboardData?.setData('text/plain', textToCopy(page));
  });
  document.addEventListener('paste', (event) => {
    if (!isForTheCalculator(page, event)) return;
    paste(page, event.clipboardData?.getData('text/plain') ?? '');
  });
}
