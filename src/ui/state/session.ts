/** The player's own calculator and game. Whatever is done to them is done to their newest state. */
import { batch, untrack, type Accessor } from 'solid-js';
import { waitingFor } from '../../hp41/keyboard/advance.ts';
import type { KeyName } from '../../hp41/keys.ts';
import { inProgress, type Desk } from '../../match/desk.ts';
import { underRecordKeeping } from '../../match/eligibility.ts';
import { factOf, type Step } from '../../match/facts.ts';
import type { Setup } from '../../match/game.ts';
import { endGame, withSeed } from '../../match/manage.ts';
import { rested } from '../../match/play.ts';
import { gameOn, holdsNextSeed, type ShelvedGame } from '../../match/shelf.ts';
import { step, wallClock, type DeskEvent, type Tick } from '../../match/step.ts';
import { XEQ_YAMS } from '../../yams/keystrokes.ts';
import { noteFinished, shelving } from '../storage/shelf.ts';
import { createMirror, type Mirror } from './mirror.ts';
import type { Wording } from './notices.ts';
import type { Page } from './page.ts';
import { randomId, randomSeed } from './random.ts';

export interface Session extends Pick<Mirror, 'current' | 'newest' | 'saveWith'> {
  /** Whether this is the one tab that may act by itself. A hidden tab never is. */
  readonly inCharge: Accessor<boolean>;
  /** Whether another tab had moved the game on from what this one showed. It then says so. */
  readonly wasOutdated: () => boolean;
  /** Changes the calculator and its game, and saves them. */
  readonly change: (update: (before: Desk) => Desk) => void;
  /**
   * Runs the events at once and in order. Only their lights and sounds take time. They are dropped
   * if they answer an outdated screen. Ticks are not saved one by one.
   */
  readonly send: (events: readonly DeskEvent[], setup?: Setup) => void;
  /** Puts any game in progress on the shelf. If that cannot be stored, it says so, and play goes on. */
  readonly setAside: () => boolean;
  /** Ends the game in progress unscored, if the player agrees. */
  readonly abandon: () => Promise<void>;
}

const isTick = (event: DeskEvent): event is Tick => typeof event === 'object';

/** The keys that light up for an event. */
function keysLitBy(event: DeskEvent): readonly KeyName[] {
  if (event === 'PLAY') return XEQ_YAMS;
  if (event === 'RESUME') return ['R/S'];
  return event === 'TIMEOUT' || isTick(event) ? [] : [event];
}

/** All that decides what a key does to a game. */
const footingOf = ({ game }: Desk): string =>
  JSON.stringify(game && [game.id, game.stage.kind, game.log.events, game.scratch]);

type Needs = Pick<
  Page,
  'ports' | 'text' | 'dialogs' | 'notices' | 'pieces' | 'preferences' | 'cues'
>;

const noRoom: Wording = (text) => text.games.noRoom;

export function createSession(page: Needs): Session {
  const { ports, text, dialogs, notices, preferences, cues } = page;
  const { storage, clock, random } = ports;
  const mirror = createMirror({ ports, notices, cues });
  const { current, newest, charge } = mirror;

  function wasOutdated(): boolean {
    const [shown, now] = [untrack(current), newest()];
    const outdated = shown !== now && footingOf(shown) !== footingOf(now);
    if (outdated) cues.refuse(text().games.movedOn);
    return outdated;
  }

  function change(update: (before: Desk) => Desk): void {
    const before = newest();
    const next = update(before);
    if (next !== before) mirror.save(next);
  }

  function saveShelving(desk: Desk, games: readonly ShelvedGame[]): boolean {
    const entries = games.flatMap((game) =>
      shelving(storage.shared, { ...game, savedAt: clock.now() }, gameOn(desk)),
    );
    if (mirror.saveWith(desk, { entries })) {
      notices.dismiss(noRoom);
      return true;
    }
    dialogs.close();
    notices.notify(noRoom, { label: ({ questions }) => questions.endGame.yes, run: abandon });
    return false;
  }

  async function abandon(): Promise<void> {
    const meant = untrack(current);
    if (!inProgress(meant) || !(await dialogs.ask(text().questions.endGame))) return;
    change((desk) => (desk.game?.id === meant.game?.id ? endGame(desk) : desk));
    cues.perform([]);
    notices.dismiss(noRoom);
  }

  /** The game takes its R00 along. If the next went on from there, it would show this one's dice. */
  function setAside(): boolean {
    const before = newest();
    const game = gameOn(before);
    if (!game) return true;
    const desk = endGame(before);
    return saveShelving(holdsNextSeed(game) ? desk : withSeed(desk, randomSeed(random)), [game]);
  }

  /** Puts a game that has just ended on its way to the records. */
  function noteIfFinished({ desk, facts }: Step): Desk {
    if (!desk.game || !factOf(facts, 'finished')) return desk;
    const keeping = { seedWasPlayed: false, keepsTopTen: preferences.settings().topten };
    const game = underRecordKeeping(desk.game, keeping);
    noteFinished(storage.shared, { game, finishedAt: clock.now() });
    return { ...desk, game };
  }

  function run(events: readonly DeskEvent[], setup: Setup): void {
    const occasion = {
      setup,
      newId: () => randomId(random),
      ...wallClock(new Date(clock.now())),
    };
    const before = untrack(current);
    const steps: Step[] = [];
    const desk = events.reduce((latest, event) => {
      const next = step(latest, event, occasion);
      steps.push(next);
      return noteIfFinished(next);
    }, before);

    const displaced = steps.flatMap(({ facts }) => factOf(facts, 'displaced')?.game ?? []);
    const runsOn = events.every(isTick) && desk.game === before.game && waitingFor(desk.calculator);
    if (displaced.length > 0) {
      const games = displaced.map((game) => ({ game, edited: null }));
      if (!saveShelving(desk, games)) return change(rested);
    } else if (runsOn) mirror.saveSoon(desk);
    else if (desk !== before) mirror.save(desk);
    cues.perform(steps, events.flatMap(keysLitBy));
  }

  function send(events: readonly DeskEvent[], setup = preferences.nextSetup()): void {
    batch(() => {
      if (!events.every(isTick)) charge.take();
      if (!wasOutdated()) run(events, setup);
    });
  }

  const { saveWith } = mirror;
  return {
    current,
    newest,
    saveWith,
    inCharge: charge.isMine,
    wasOutdated,
    change,
    send,
    setAside,
    abandon,
  };
}
