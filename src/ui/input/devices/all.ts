import type { Page } from '../../context.ts';
import { listenToBack } from './back.ts';
import { listenToClipboard } from './clipboard.ts';
import { restCursorAfterMoves } from './cursor.ts';
import { listenToGamepads } from './gamepad.ts';
import { listenToKeyboard } from './keyboard.ts';
import { listenToPointer } from './pointer.ts';
import { keepScreenAwake } from './wakeLock.ts';

export function listenToDevices(page: Page): void {
  listenToKeyboard(page);
  listenToPointer(page);
  listenToClipboard(page);
  listenToGamepads(page);
  listenToBack(page);
  restCursorAfterMoves(page);
  keepScreenAwake(page);
}
