import type { Page } from '../state/page.ts';
import { listenToClipboard } from './clipboard.ts';
import { listenToKeyboard } from './keyboard.ts';
import { listenToPointer } from './pointer.ts';

export function listenToDevices(page: Page): void {
  listenToKeyboard(page);
  listenToPointer();
  listenToClipboard(page);
  addEventListener(
    'gamepadconnected',
    () => void import('./gamepad.ts').then(({ pollGamepads }) => pollGamepads(page)),
    { once: true },
  );
}
