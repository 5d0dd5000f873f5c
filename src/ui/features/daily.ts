/** Today's game: new, under way here or set aside, done, or given up. */
import { createResource, type Accessor } from 'solid-js';
import type { Challenge } from '../../match/challenge.ts';
import { dailyChallenge, dailyDate } from '../../match/daily.ts';
import { isRunning } from '../../match/desk.ts';
import { isExcluded } from '../../match/eligibility.ts';
import type { Game } from '../../match/game.ts';
import type { GameRecord } from '../../match/records.ts';
import type { ShelvedGame } from '../../match/shelf.ts';
import type { Page } from '../state/page.ts';
import { firstGameOn, readRecord } from '../storage/archive.ts';
import type { Slot } from '../storage/shelf.ts';
import { playChallenge } from './links.ts';
import { createShelf } from './shelf.ts';

export type DailyState =
  | { readonly kind: 'new' | 'underWay' | 'spent' }
  | { readonly kind: 'done'; readonly record: GameRecord };

interface FirstAttempt {
  readonly id?: string;
  readonly record?: GameRecord;
}

interface Daily {
  /** Undefined until the archive has answered. */
  readonly state: Accessor<DailyState | undefined>;
  /** Goes on with the first attempt, if that is under way. */
  readonly play: () => Promise<unknown>;
}

export function createDaily(page: Page): Daily {
  const { ports, dialogs, archive, session, view, actions } = page;
  const today = (): Challenge => dailyChallenge(new Date(ports.clock.now()));
  const shelf = createShelf(page);

  async function findFirstAttempt(): Promise<FirstAttempt> {
    const id = await firstGameOn(ports.database, today());
    return { id, record: id === undefined ? undefined : await readRecord(ports.database, id) };
  }
  // Without an archive the game can still be played.
  const [first] = createResource(archive.revision, () =>
    findFirstAttempt().catch((): FirstAttempt => ({})),
  );

  function isFirstAttempt(game: Game): boolean {
    const isTodays = game.log.seed === today().seed && game.setup.dice === today().dice;
    return isTodays && dailyDate(game.log) !== null && !isExcluded(game, 0, 'used-seed');
  }

  function inHand(): Game | undefined {
    const { game } = session.current();
    return game && game.stage.kind !== 'over' && isFirstAttempt(game) ? game : undefined;
  }

  const setAside = (): Slot<ShelvedGame> | undefined =>
    shelf
      .slots()
      .find((slot): slot is Slot<ShelvedGame> => 'game' in slot && isFirstAttempt(slot.game));

  function state(): DailyState | undefined {
    const found = first();
    if (!found) return undefined;
    if (found.record) return { kind: 'done', record: found.record };
    if (inHand() ?? setAside()) return { kind: 'underWay' };
    return { kind: found.id === undefined ? 'new' : 'spent' };
  }

  async function play(): Promise<unknown> {
    if (state()?.kind !== 'underWay') return playChallenge(page, today());
    const slot = setAside();
    if (slot && !inHand()) await shelf.resume(slot);
    if (!inHand()) return;
    dialogs.close();
    view.setViewing(null);
    if (!isRunning(session.current())) actions.resumeGame();
  }

  return { state, play };
}
