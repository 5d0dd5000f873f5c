import { paste, textToCopy } from '../features/clipboard.ts';
import type { Page } from '../state/page.ts';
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
