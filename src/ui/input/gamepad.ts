/** A gamepad in the standard layout stands in for Yaht's joystick. */
import type { Page } from '../state/page.ts';
import { moveCursor } from './cursor.ts';

const TILT = 0.6;

const start = ({ view, actions }: Page): void =>
  view.status() === 'suspended' ? actions.resumeGame() : void actions.newGame();

function select(page: Page): void {
  const focused = document.activeElement;
  if (page.view.status() !== 'running') start(page);
  else if (focused instanceof HTMLButtonElement) focused.click();
  else moveCursor(page, 'Home');
}

const button = (index: number) => (pad: Gamepad) => pad.buttons[index]?.pressed === true;
const direction = (index: number, axis: number, sign: number) => (pad: Gamepad) =>
  button(index)(pad) || (pad.axes[axis] ?? 0) * sign > TILT;

interface Control {
  readonly isDown: (pad: Gamepad) => boolean;
  readonly act: (page: Page) => void;
  /** How it answers a question, if it does. */
  readonly agrees?: boolean;
}

const CONTROLS: readonly Control[] = [
  { isDown: button(0), act: select, agrees: true },
  { isDown: button(1), act: ({ actions }) => actions.press('BACK'), agrees: false },
  { isDown: button(2), act: ({ actions }) => actions.press('ENTER') },
  { isDown: button(3), act: ({ actions }) => actions.press('R/S') },
  { isDown: button(9), act: start },
  { isDown: direction(12, 1, -1), act: (page) => moveCursor(page, 'ArrowUp') },
  { isDown: direction(13, 1, 1), act: (page) => moveCursor(page, 'ArrowDown') },
  { isDown: direction(14, 0, -1), act: (page) => moveCursor(page, 'ArrowLeft') },
  { isDown: direction(15, 0, 1), act: (page) => moveCursor(page, 'ArrowRight') },
];

export function pollGamepads(page: Page, before: readonly Control[] = []): void {
  const { dialogs } = page;
  const pads = navigator.getGamepads();
  const down = CONTROLS.filter(({ isDown }) => pads.some((pad) => pad && isDown(pad)));
  for (const { act, agrees } of down.filter((control) => !before.includes(control))) {
    if (!dialogs.anyIsOpen()) act(page);
    else if (agrees !== undefined && !dialogs.current()) dialogs.confirmation()?.answer(agrees);
  }
  requestAnimationFrame(() => pollGamepads(page, down));
}
