/** Actions that take something off the desk. Each asks first, and sets aside what it takes. */
import { atRest } from '../../hp41/calculator.ts';
import { CLEARED } from '../../hp41/state.ts';
import { EMPTY_DESK, inProgress, type Desk } from '../../match/desk.ts';
import { copyHasGameInProgress, withCopyLeftovers } from '../../match/yamsCopyGame.ts';
import { endGame } from '../../match/manage.ts';
import { holdsGivenSeed, withDrawnSeed } from '../../match/ownRegisters.ts';
import { calculatorToKeep, gameOn, inventoryOf } from '../../match/setAside.ts';
import type { Page } from '../context.ts';
import { randomSeed } from '../platform/random.ts';
import type { Confirmation } from '../shell/dialogs.ts';
import type { Transaction } from './changes.ts';

function withGameSetAside(desk: Desk, random: () => number): Desk | Transaction {
  const game = gameOn(desk);
  // A game on the copy of YAMS is nothing but the calculator's registers and place in the program.
  if (copyHasGameInProgress(desk))
    return {
      desk: withCopyLeftovers(desk),
      setAside: [{ calculator: atRest(desk.calculator) }],
    };
  if (!game) return desk;
  const rest = endGame(desk);
  // If the next game went on from this one's R00, it would show the dice that are still to come.
  const needsSeed = game.game.setup.dice === 'original' && !holdsGivenSeed(rest);
  return { desk: needsSeed ? withDrawnSeed(rest, randomSeed(random)) : rest, setAside: [game] };
}

/**
 * Runs `action` on a desk with no game in progress. Such a game is set aside first, if the player
 * agrees. Returns whether the action ran.
 */
export function makeRoom(page: Page, question: Confirmation, action: () => void): Promise<boolean> {
  const { platform, dialogs, session, screen } = page;
  return session.withDesk(async (desk) => {
    const isCopyGameAtStake = copyHasGameInProgress(desk);
    const asked = isCopyGameAtStake
      ? { ...question, text: page.text().questions.copyGameSetAside }
      : question;
    if ((isCopyGameAtStake || inProgress(desk)) && !(await dialogs.ask(asked))) return false;
    const isStored = await session.change(
      (now) => withGameSetAside(now, platform.random),
      () => {
        screen.showOwn();
        action();
      },
    );
    if (!isStored) session.reportNoRoom();
    return isStored;
  });
}

const MEMORY_LOST: Desk = { ...EMPTY_DESK, calculator: { ...CLEARED, message: 'MEMORY LOST' } };

export async function clearMemory({ text, dialogs, session }: Page): Promise<void> {
  const { questions } = text();
  if (!(await dialogs.ask(questions.clearMemory(inventoryOf(session.desk()))))) return;
  const isStored = await session.change((desk) => {
    const setAside = [...calculatorToKeep(desk), gameOn(desk) ?? []].flat();
    return setAside.length > 0 ? { desk: MEMORY_LOST, setAside } : MEMORY_LOST;
  });
  if (!isStored && (await dialogs.ask(questions.clearForGood)))
    await session.change(() => MEMORY_LOST);
}
