/** MicroLink Yaht's one-key commands. */
import type { Command } from '../../formats/keymap.ts';
import { SPEEDS, spellOptions, type Options } from '../../formats/options.ts';
import { makeRemark } from '../state/cues.ts';
import { confirmation, setDialog } from '../state/dialogs.ts';
import { remember, settings } from '../state/settings.ts';

function set(change: Partial<Options>): void {
  remember(change);
  const [name = '', value] = Object.entries(spellOptions(change))[0] ?? [];
  makeRemark(`${name.replace(/^./, (first) => first.toUpperCase())}: ${value}.`);
}

const speedBy = (steps: number): void =>
  set({ speed: SPEEDS[SPEEDS.indexOf(settings().speed) + steps] ?? settings().speed });

const ACTIONS: Record<Command, () => void> = {
  'all-scores': () => setDialog('scores'),
  'top-ten': () => setDialog('records'),
  boss() {
    confirmation()?.answer(false);
    setDialog('boss');
  },
  sound: () => set({ sound: !settings().sound }),
  animation: () => set({ animation: !settings().animation }),
  preview: () => set({ preview: !settings().preview }),
  pips: () => set({ faces: settings().faces === 'pips' ? 'numerals' : 'pips' }),
  faster: () => speedBy(1),
  slower: () => speedBy(-1),
};

export const runCommand = (command: Command): void => ACTIONS[command]();
