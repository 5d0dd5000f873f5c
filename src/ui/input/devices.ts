import type { Page } from '../state/page.ts';
import { listenToBack } from './back.ts';
import { listenToClipboard } from './clipboard.ts';
import { restCursorAfterMoves } from './cursor.ts';
import { listenToKeyboard } from './keyboard.ts';
import { listenToPointer } from './pointer.ts';
import { keepScreenAwake } from './wakeLock.ts';

function listenToGamepads(page: Page): void {
  let isPolling = false;
  addEventListener('gamepadconnected', ({ gamepad }) =>
    page.pieces.use(
      () => import('./gamepad.ts'),
      ({ isUnmapped, pollGamepads }) => {
        if (gamepad && isUnmapped(gamepad))
          page.notices.notify((text) => text.keypad.unknownGamepad);
        if (!isPolling) pollGamepads(page);
        isPolling = true;
      },
    ),
  );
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
