import type { Page } from '../../context.ts';
import { paste, textToCopy } from '../clipboard.ts';
import { listenToBack } from './back.ts';
import { restCursorAfterMoves } from './cursor.ts';
import { listenToGamepads } from './gamepad.ts';
import { listenToKeyboard } from './keyboard.ts';
import { listenToPointer } from './pointer.ts';
import { isForTheCalculator } from './targets.ts';
import { keepScreenAwake } from './wakeLock.ts';

function listenToClipboard(page: Page): void {
  document.addEventListener('copy', (event) => {
    if (!isForTheCalculator(page, event) || getSelection()?.toString()) return;
    event.preventDefault();
    event.clipboardData?.setData('text/plain', textToCopy(page));
  });
  document.addEventListener('paste', (event) => {
    if (!isForTheCalculator(page, event)) return;
    // Without this, the browser would paste the listing again, into the editor that has just
    // opened.
    event.preventDefault();
    paste(page, event.clipboardData?.getData('text/plain') ?? '');
  });
}

export function listenToDevices(page: Page): void {
  listenToKeyboard(page);
  listenToPointer(page);
  listenToClipboard(page);
  listenToGamepads(page);
  listenToBack(page);
  restCursorAfterMoves(page);
  keepScreenAwake(page);
}
