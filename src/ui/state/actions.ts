/** What the player can ask for. Anything that would end a game asks first. */
import { batch } from 'solid-js';
import type { Box } from '../../game/rules.ts';
import type { KeyName } from '../../hp41/keys.ts';
import type { Value } from '../../hp41/value.ts';
import { keysFromAnywhere, keysToChoose, XEQ_YAMS } from '../../yams/keystrokes.ts';
import type { Settings } from '../../formats/settings.ts';
import { adjust, endGame } from '../../match/manage.ts';
import { suspend } from '../../match/step.ts';
import { EMPTY_TABLE, inProgress, isComputersTurn } from '../../match/table.ts';
import type { Setup, Table } from '../../match/table.ts';
import { perform, setRefusal } from './cues.ts';
import { ask, setCardIsOut, setDialog } from './dialogs.ts';
import { commit, memory, send, table, withSeed } from './session.ts';
import { nextSetup, remember } from './settings.ts';
import { isMyMove, setReplayRuns, setViewing, viewing } from './view.ts';

/** A person's keys, from the keypad, the keyboard, a gamepad, or a click on a die or a box. */
export function press(...keys: readonly KeyName[]): void {
  if (viewing() && keys[0] === 'R/S') setReplayRuns((runs) => !runs);
  else if (viewing()) setRefusal('This is a replay. Take over to play on from here, or close it.');
  else if (isComputersTurn(table()) && keys[0] !== 'ON') setRefusal('The computer is playing.');
  else send(keys);
}

export function chooseBox(box: Box): void {
  const { game } = table();
  if (!game || !isMyMove()) return;
  setCardIsOut(false);
  press(...keysToChoose(table(), game.setup, box));
}

export const resumeGame = (): void => press(...keysFromAnywhere(table().calculator, ['R/S']));

/** Runs `action` once no game is in its way. A game in progress goes on the shelf, if agreed. */
export function makeRoom(title: string, yes: string, action: () => void): Promise<boolean> {
  const run = (): true => {
    batch(() => {
      if (inProgress(table())) {
        memory.shelve(suspend(table()));
        commit(endGame(table()));
      }
      setViewing(null);
      action();
    });
    return true;
  };
  if (!inProgress(table())) return Promise.resolve(run());
  const text = 'The game in progress will be suspended and set aside, under Games.';
  return ask(title, text, yes).then((agreed) => agreed && run());
}

export function newGame(seed?: Value, setup?: Partial<Setup>): Promise<boolean> {
  return makeRoom('Start a new game?', 'New game', () => {
    setDialog(null);
    if (seed) commit(withSeed(table(), seed));
    send(keysFromAnywhere(table().calculator, XEQ_YAMS), { ...nextSetup(), ...setup });
  });
}

export function chooseSeed(seed: Value): void {
  if (inProgress(table())) void newGame(seed);
  else commit(withSeed(table(), seed));
}

export function replaceTable(next: Table): void {
  commit(next);
  perform([]);
}

export async function abandonGame(): Promise<void> {
  if (!inProgress(table())) return;
  if (await ask('End the game?', 'It will not be scored, and cannot be resumed.', 'End game')) {
    replaceTable(endGame(table()));
  }
}

export async function takeBackMove(): Promise<void> {
  const { takeBack } = await import('../../match/history.ts');
  const earlier = takeBack(table());
  if (earlier === table()) setRefusal('There is no move to take back yet.');
  else replaceTable(earlier);
}

export async function clearMemory(): Promise<void> {
  const text = 'The registers, ALPHA, flags, assignments and game are cleared. The records stay.';
  if (!(await ask('Clear the calculator’s memory?', text, 'Clear memory'))) return;
  replaceTable({
    ...EMPTY_TABLE,
    calculator: { ...EMPTY_TABLE.calculator, message: 'MEMORY LOST' },
  });
}

/**
 * New rules need a new game; if the player declines that, nothing changes and the answer is false.
 * Letters and honour scoring reach the game in progress at once.
 */
export async function changeSettings(change: Partial<Settings>): Promise<boolean> {
  const { game } = table();
  const { rules } = change;
  const endOld = (): void => replaceTable(endGame(table()));
  if (game && rules && rules !== game.setup.rules) {
    if (!(await makeRoom(`Switch to ${rules.name}?`, 'Switch rules', endOld))) return false;
  }
  const before = nextSetup();
  remember(change);
  const { letters, honour } = nextSetup();
  if (honour !== before.honour || JSON.stringify(letters) !== JSON.stringify(before.letters)) {
    commit(adjust(table(), { letters, honour }));
  }
  return true;
}
