/** A gamepad in the standard layout stands in for Yaht's joystick. */
import type { KeyName } from '../../../hp41/keys.ts';
import type { Page } from '../../context.ts';
import { resumeGame } from '../../games/resume.ts';
import { playNextGame } from '../../games/start.ts';
import { canPick, pressThrow } from '../../turn/turn.ts';
import { strayInputOf, type Gesture } from '../strayInput.ts';
import { moveCursor, type CursorKey } from './cursor.ts';

const TILT = 0.6;

/**
 * Other layouts are ignored: their buttons are unknown, and a pedal or trigger may rest at full
 * tilt.
 */
const isUnmapped = ({ mapping }: Gamepad): boolean => mapping === '';

const start = (page: Page): void =>
  void (page.screen.status() === 'paused' ? resumeGame(page) : playNextGame(page));

function select(page: Page): void {
  const focused = document.activeElement;
  if (page.screen.status() !== 'running' && !canPick(page)) start(page);
  else if (focused instanceof HTMLButtonElement) focused.click();
  else moveCursor(page, 'Home');
}

interface Control {
  readonly isDown: (pad: Gamepad) => boolean;
  readonly aim: Gesture['aim'];
  readonly act: (page: Page) => void;
  /** How it answers a question, if it does. */
  readonly agrees?: boolean;
}

const button = (index: number) => (pad: Gamepad) => pad.buttons[index]?.pressed === true;

const calculatorKey = (index: number, key: KeyName): Control => ({
  isDown: button(index),
  aim: key,
  act: ({ screen }) => screen.press(key),
});

const direction = (index: number, axis: number, sign: number, key: CursorKey): Control => ({
  isDown: (pad) => button(index)(pad) || (pad.axes[axis] ?? 0) * sign > TILT,
  aim: 'cursor',
  act: (page) => moveCursor(page, key),
});

const CONTROLS: readonly Control[] = [
  { isDown: button(0), aim: 'control', act: select, agrees: true },
  { ...calculatorKey(1, 'BACK'), agrees: false },
  { isDown: button(2), aim: 'ENTER', act: pressThrow },
  calculatorKey(3, 'R/S'),
  { isDown: button(9), aim: 'control', act: start },
  direction(12, 1, -1, 'ArrowUp'),
  direction(13, 1, 1, 'ArrowDown'),
  direction(14, 0, -1, 'ArrowLeft'),
  direction(15, 0, 1, 'ArrowRight'),
];

function operate(page: Page, control: Control): void {
  const { dialogs } = page;
  const { aim, act, agrees } = control;
  if (!strayInputOf(page).admits({ source: control, aim })) return;
  if (!dialogs.anyIsOpen()) act(page);
  else if (agrees !== undefined && !dialogs.current()) dialogs.confirmation()?.answer(agrees);
}

function pollGamepads(page: Page, before: readonly Control[] = []): void {
  const pads = navigator.getGamepads();
  const down = CONTROLS.filter(({ isDown }) =>
    pads.some((pad) => pad && !isUnmapped(pad) && isDown(pad)),
  );
  for (const control of down) if (!before.includes(control)) operate(page, control);
  requestAnimationFrame(() => pollGamepads(page, down));
}

export function listenToGamepads(page: Page): void {
  addEventListener('gamepadconnected', () => pollGamepads(page), { once: true });
  addEventListener('gamepadconnected', ({ gamepad }) => {
    if (gamepad && isUnmapped(gamepad))
      page.notices.show('gamepad', (text) => text.keypad.unknownGamepad);
  });
}
