/** Actions that take something off the desk. Each asks first. */
import { batch } from 'solid-js';
import { CLEARED } from '../../hp41/state.ts';
import { inProgress, type Desk } from '../../match/desk.ts';
import { endGame, withSeed } from '../../match/manage.ts';
import { gameOn, holdsNextSeed } from '../../match/shelf.ts';
import type { Page } from '../context.ts';
import { randomSeed } from '../platform/random.ts';
import type { Confirmation } from '../shell/dialogs.ts';
import type { Transaction } from './session.ts';

/** The game takes its R00 along. If the next went on from there, it would show this one's dice. */
function withGameSetAside(desk: Desk, random: () => number): Desk | Transaction {
  const game = gameOn(desk);
  if (!game) return desk;
  const rest = endGame(desk);
  return {
    desk: holdsNextSeed(game) ? rest : withSeed(rest, randomSeed(random)),
    setAside: [game],
  };
}

/**
 * Runs `action` on a desk with no game in progress. Such a game is set aside first, if the player
 * agrees. Returns whether the action ran.
 */
export async function makeRoom(
  page: Page,
  question: Confirmation,
  action: () => void,
): Promise<boolean> {
  const { platform, dialogs, session, screen } = page;
  session.refresh();
  if (inProgress(session.desk()) && !(await dialogs.ask(question))) return false;
  return batch(() => {
    const isStored = session.change((desk) => withGameSetAside(desk, platform.random));
    if (!session.reportSetAside(isStored)) return false;
    screen.showOwn();
    action();
    return true;
  });
}

export async function clearMemory({ text, dialogs, session }: Page): Promise<void> {
  if (!(await dialogs.ask(text().questions.clearMemory))) return;
  session.change(() => ({ calculator: { ...CLEARED, message: 'MEMORY LOST' }, game: null }));
}
