/** Going on with one particular game, be it on the desk or set aside. */
import { isRunning } from '../../match/desk.ts';
import type { Game } from '../../match/game.ts';
import type { Page } from '../context.ts';
import type { SetAsideItem } from '../storage/setAside.ts';
import { resumeGame } from './resume.ts';
import { retrieveItem } from './setAside.ts';

interface Unfinished {
  readonly game: Game;
  /** False if the player would rather keep another game in progress. */
  readonly goOn: () => Promise<boolean>;
}

export function findUnfinished(
  page: Page,
  setAside: readonly SetAsideItem[],
  isWanted: (game: Game) => boolean,
): Unfinished | undefined {
  const { dialogs, session, screen } = page;
  async function goOnHere(): Promise<boolean> {
    dialogs.close();
    screen.showOwn();
    if (!isRunning(session.desk())) await resumeGame(page);
    return true;
  }
  const { game } = session.desk();
  if (game && game.stage.kind !== 'over' && isWanted(game)) return { game, goOn: goOnHere };
  return setAside
    .flatMap((item) =>
      'game' in item ? { game: item.game, goOn: () => retrieveItem(page, item, item.key) } : [],
    )
    .find((it) => isWanted(it.game));
}
