/** MicroLink Yaht's one-key commands. */
import type { Command } from '../../formats/keymap.ts';
import { SPEEDS } from '../../formats/options.ts';
import type { Page } from '../context.ts';

function toggle({ text, preferences, cues }: Page, name: 'sound' | 'animation' | 'preview'): void {
  const on = !preferences.settings()[name];
  preferences.remember({ [name]: on });
  cues.makeRemark(text().settings.changed[name](on));
}

function switchFaces({ text, preferences, cues }: Page): void {
  const faces = preferences.settings().faces === 'pips' ? 'numerals' : 'pips';
  preferences.remember({ faces });
  const { changed, choices } = text().settings;
  cues.makeRemark(changed.faces(choices.faces.values[faces]));
}

function changeSpeed({ text, preferences, cues }: Page, steps: number): void {
  const before = preferences.settings().speed;
  const speed = SPEEDS[SPEEDS.indexOf(before) + steps] ?? before;
  preferences.remember({ speed });
  const { changed, choices } = text().settings;
  cues.makeRemark(changed.speed(choices.speed.values[speed]));
}

const EFFECTS: Record<Command, (page: Page) => void> = {
  'all-scores': ({ dialogs }) => dialogs.open('scores'),
  'top-ten': ({ dialogs }) => dialogs.open('records'),
  boss({ dialogs }) {
    dialogs.confirmation()?.answer(false);
    dialogs.open('boss');
  },
  sound: (page) => toggle(page, 'sound'),
  animation: (page) => toggle(page, 'animation'),
  preview: (page) => toggle(page, 'preview'),
  pips: switchFaces,
  faster: (page) => changeSpeed(page, 1),
  slower: (page) => changeSpeed(page, -1),
};

export const runCommand = (page: Page, command: Command): void => EFFECTS[command](page);
