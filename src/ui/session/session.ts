/** The player's own desk, and the two ways to change it: `send` for keys, and changes.ts for all else. */
import { batch, untrack } from 'solid-js';
import { waitingFor } from '../../hp41/keyboard/advance.ts';
import { KEY_NAMES, type KeyName } from '../../hp41/keys.ts';
import type { Value } from '../../hp41/value.ts';
import { isPlayedAgainstOthers } from '../../match/challenge.ts';
import { newColours } from '../../match/colours.ts';
import { chooseDeal, withoutOthersSeed, type Deal, type Start } from '../../match/deal.ts';
import type { Desk } from '../../match/desk.ts';
import { afterFinish } from '../../match/eligibility.ts';
import { factOf, type Fact, type Step } from '../../match/facts.ts';
import { withSetup, type Setup } from '../../match/game.ts';
import { interrupted } from '../../match/play.ts';
import { step, wallClock, type DeskEvent, type Tick } from '../../match/step.ts';
import { XEQ_YAMS } from '../../yams/keystrokes.ts';
import type { Page } from '../context.ts';
import { randomId, randomSeed } from '../platform/random.ts';
import { noteForRecords } from '../storage/recordUpdates.ts';
import { createStoredDesk } from '../storage/storedDesk.ts';
import { createChanges } from './changes.ts';

const isTick = (event: DeskEvent): event is Tick => typeof event === 'object';

function keysLitBy(event: DeskEvent): readonly KeyName[] {
  if (event === 'PLAY') return XEQ_YAMS;
  if (event === 'RESUME') return ['R/S'];
  return KEY_NAMES.filter((key) => key === event);
}

/**
 * Switches honour scoring off in a challenge or a daily game as it starts. The core must not do
 * this, since stored games of that kind may have had it, and must replay as they were.
 */
function withChallengeScoredByDice(next: Step): Step {
  const { game } = next.desk;
  if (!game || !factOf(next.facts, 'started') || !isPlayedAgainstOthers(game)) return next;
  return { ...next, desk: { ...next.desk, game: withSetup(game, { honour: false }) } };
}

export type Session = ReturnType<typeof createSession>;

export function createSession(
  page: Pick<Page, 'platform' | 'leader' | 'text' | 'dialogs' | 'notices' | 'preferences' | 'cues'>,
) {
  const { platform, text, preferences, cues } = page;
  const { storage, clock, random } = platform;
  const stored = createStoredDesk(page);
  const { commit, guarded, ...changes } = createChanges(page, stored);
  const { withDesk, reportNoRoom } = changes;
  const desk = (): Desk => untrack(stored.desk);
  const newSeed = (): Value => randomSeed(random);
  const factListeners: ((facts: readonly Fact[]) => void)[] = [];

  /** Puts a game that has just ended on its way to the records. */
  function noteIfFinished({ desk: next, facts }: Step): Desk {
    if (!next.game || !factOf(facts, 'finished')) return next;
    const game = afterFinish(next.game, preferences.settings().topten);
    noteForRecords(storage.shared, { kind: 'finished', game, finishedAt: clock.now() });
    return withoutOthersSeed({ ...next, game }, game, newSeed);
  }

  /**
   * Remembers the order of the seats after a rematch has rotated it, so that a game which replaces
   * this one keeps it.
   */
  function rememberOrder({ game }: Desk, asked: Setup): void {
    const seats = game?.setup.seats ?? [];
    if (seats.length > 1 && seats !== asked.seats) preferences.remember({ seats });
  }

  /** Whoever plays with others for the first time keeps the colour that they have here. */
  function rememberColours({ game }: Desk): void {
    const [seats, { colours }] = [game?.setup.seats ?? [], preferences.settings()];
    const added = seats.length > 1 ? newColours(seats, colours) : [];
    if (added.length > 0) preferences.remember({ colours: [...colours, ...added] });
  }

  function run(events: readonly DeskEvent[], setup: Setup, deal?: Deal): void {
    const context = {
      setup,
      rulesAfter: preferences.rulesAfter,
      newId: () => randomId(random),
      deal: (on: Desk, start: Start) =>
        deal ?? chooseDeal(on, start, preferences.settings().dice, newSeed),
      ...wallClock(new Date(clock.now())),
    };
    const before = desk();
    const steps: Step[] = [];
    const after = events.reduce((latest, event) => {
      const next = withChallengeScoredByDice(step(latest, event, context));
      steps.push(next);
      return noteIfFinished(next);
    }, before);

    const setAside = steps.flatMap(({ facts }) => factOf(facts, 'setAside')?.contents ?? []);
    const played = { desk: after, setAside };
    const next = events.includes('PLAY') ? guarded(before, played) : played;
    if (!next) return;
    const runsOn =
      events.every(isTick) && after.game === before.game && waitingFor(after.calculator);
    if (next.setAside?.length) {
      if (!commit(next)) {
        reportNoRoom(next);
        return stored.save(interrupted(before));
      }
    } else if (runsOn) stored.saveSoon(after);
    else if (after !== before) stored.save(after);
    if (steps.some(({ facts }) => factOf(facts, 'started'))) rememberOrder(after, setup);
    if (steps.some(({ facts }) => factOf(facts, 'seated'))) rememberColours(after);
    cues.play(steps, events.flatMap(keysLitBy));
    for (const listener of factListeners) listener(steps.flatMap(({ facts }) => facts));
  }

  /**
   * Runs the events in order, unless another tab has moved the game on from what this one shows.
   * `setup` and `deal` are for a game that they start.
   */
  function send(events: readonly DeskEvent[], setup = preferences.nextSetup(), deal?: Deal): void {
    const seen = stored.movesElsewhere();
    void withDesk(() =>
      batch(() => {
        if (stored.movesElsewhere() === seen) run(events, setup, deal);
        else cues.refuse(text().games.movedOn);
      }),
    );
  }

  return {
    desk: stored.desk,
    isFirstVisit: stored.isFirstVisit,
    ...changes,
    send,
    /** Reports every fact of this tab's events at once. Cues may come late, or be left out. */
    onFacts: (listener: (facts: readonly Fact[]) => void): void =>
      void factListeners.push(listener),
  };
}
