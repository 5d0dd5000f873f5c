/** What the player can ask for. Anything that would end a game asks first. */
import { batch } from 'solid-js';
import type { Settings } from '../../formats/stored/settings.ts';
import type { Box } from '../../game/rules.ts';
import type { KeyName } from '../../hp41/keys.ts';
import type { Value } from '../../hp41/value.ts';
import {
  EMPTY_DESK,
  inProgress,
  isComputersTurn,
  isTimedOut,
  machineOf,
  positionOf,
  statusOf,
  type Desk,
} from '../../match/desk.ts';
import { countsForTopTen } from '../../match/eligibility.ts';
import type { Seat, Setup } from '../../match/game.ts';
import { adjust, endGame, restoreRegisters, setAside, withSeed } from '../../match/manage.ts';
import { gameHasKeyboard } from '../../match/step.ts';
import { whyClosed } from '../../yams/choosing.ts';
import { keysToChoose } from '../../yams/keystrokes.ts';
import { noteFinished } from '../storage/shelf.ts';
import type { Confirmation } from './dialogs.ts';
import type { Page } from './page.ts';
import { randomSeed } from './random.ts';
import type { Session } from './session.ts';

export interface Actions {
  /** A person's keys, from the keypad, the keyboard, a gamepad, or a click on a die or a box. */
  readonly press: (...keys: readonly KeyName[]) => void;
  /** Why the dice and the boxes rest, if they do. */
  readonly whyNoMove: () => string | null;
  /** After its time has run out, this resumes the game first. */
  readonly chooseBox: (box: Box) => void;
  readonly toggleHint: () => Promise<void>;
  readonly resumeGame: () => void;
  /** Runs `action` once no game is in its way. A game in progress goes on the shelf, if agreed. */
  readonly makeRoom: (question: Confirmation, action: () => void) => Promise<boolean>;
  readonly newGame: (seed?: Value, setup?: Partial<Setup>) => Promise<boolean>;
  /** With no seed, a random one. */
  readonly chooseSeed: (seed?: Value) => void;
  /** A change that no key made. The last key's cues end with it. */
  readonly intervene: Session['change'];
  readonly restoreRegisters: () => void;
  readonly abandonGame: () => Promise<void>;
  readonly takeBackMove: () => Promise<void>;
  readonly clearMemory: () => Promise<void>;
  /**
   * New rules need a new game; if the player declines that, nothing changes and the answer is
   * false. Letters and honour scoring reach the game in progress at once.
   */
  readonly changeSettings: (change: Partial<Settings>) => Promise<boolean>;
}

type Needs = Pick<
  Page,
  'ports' | 'text' | 'dialogs' | 'pieces' | 'preferences' | 'cues' | 'session' | 'copy' | 'view'
>;

export function createActions(page: Needs): Actions {
  const { ports, text, dialogs, pieces, preferences, cues, session, copy, view } = page;
  const { current } = session;

  function press(...keys: readonly KeyName[]): void {
    if (view.viewing() && keys[0] === 'R/S') view.setReplayRuns(!view.replayRuns());
    else if (view.viewing()) cues.refuse(text().play.notInReplay);
    else if (isComputersTurn(current()) && keys[0] !== 'ON') cues.refuse(text().play.notYourTurn);
    else session.send(keys);
  }

  function whyNoMove(): string | null {
    const { notInReplay, notYourTurn, resumeFirst, playFirst } = text().play;
    if (view.viewing()) return notInReplay;
    if (isComputersTurn(current())) return notYourTurn;
    if (copy.isBusy()) return text().listing.busy;
    if (gameHasKeyboard(view.shown())) return null;
    return inProgress(view.shown()) ? resumeFirst : playFirst;
  }

  function chooseBox(box: Box): void {
    const desk = view.shown();
    const [{ game }, position, reason] = [desk, positionOf(desk), whyNoMove()];
    if (dialogs.anyIsOpen()) return;
    if (reason || !game || !position) return cues.refuse(reason ?? text().play.resumeFirst);
    // The keys would be refused too, but only after their R/S had ended the throws.
    const refusal = whyClosed(game.setup.rules, position, box);
    if (refusal) return cues.perform([{ desk, facts: [{ kind: 'refused', refusal }] }]);
    const resume: KeyName[] = isTimedOut(desk) ? ['R/S'] : [];
    dialogs.setCardIsOut(false);
    const keys = [...resume, ...keysToChoose(machineOf(desk), game.setup, box)];
    if (copy.isPlayed()) copy.send(keys);
    else press(...keys);
  }

  /** The seat, if its score would count for the top ten as things stand. */
  function seatIfAtStake(seat: number): Seat | undefined {
    const { players, setup } = current().game ?? {};
    const player = players?.[seat];
    return player && countsForTopTen(player) ? setup?.seats[seat] : undefined;
  }

  async function toggleHint(): Promise<void> {
    if (view.hintIsOn() || copy.isPlayed()) return view.setHintIsOn(false);
    const seat = seatIfAtStake(view.personsSeat());
    if (!seat || (await dialogs.ask(text().questions.hint(seat.name)))) view.setHintIsOn(true);
  }

  function intervene(update: (before: Desk) => Desk): void {
    session.change(update);
    cues.perform([]);
  }

  async function makeRoom(question: Confirmation, action: () => void): Promise<boolean> {
    if (inProgress(session.newest()) && !(await dialogs.ask(question))) return false;
    return batch(() => {
      if (!session.setAside()) return false;
      view.setViewing(null);
      action();
      return true;
    });
  }

  const newGame: Actions['newGame'] = (seed, setup) =>
    makeRoom(text().questions.newGame, () => {
      dialogs.close();
      if (seed !== undefined) session.change((before) => withSeed(before, seed));
      const next = { ...preferences.nextSetup(), ...setup };
      session.send(['PLAY'], { ...next, letters: preferences.lettersFor(next.rules) });
    });

  function chooseSeed(seed = randomSeed(ports.random)): void {
    if (inProgress(session.newest())) void newGame(seed);
    else session.change((before) => withSeed(before, seed));
  }

  const takeBackMove = (): Promise<void> =>
    pieces.use(
      () => import('../../match/history.ts'),
      async ({ takeBack }) => {
        if (session.wasOutdated()) return;
        const meant = current();
        const undone = takeBack(meant);
        const { game } = undone;
        if (!game || game === meant.game) return cues.refuse(text().play.nothingToTakeBack);
        const seat = seatIfAtStake(game.seat);
        if (seat && !(await dialogs.ask(text().questions.takeBack(seat.name)))) return;
        if (session.newest() !== meant) return;
        // A finished game is in the records, and this takes it out until it ends again.
        const reopened = statusOf(meant) === 'over' && setAside(undone);
        if (reopened)
          noteFinished(ports.storage.shared, { game: reopened, finishedAt: ports.clock.now() });
        intervene(takeBack);
      },
    );

  async function clearMemory(): Promise<void> {
    if (!(await dialogs.ask(text().questions.clearMemory))) return;
    intervene(() => ({
      ...EMPTY_DESK,
      calculator: { ...EMPTY_DESK.calculator, message: 'MEMORY LOST' },
    }));
  }

  async function changeSettings(change: Partial<Settings>): Promise<boolean> {
    const { game } = session.newest();
    if (game && change.rules && change.rules !== game.setup.rules) {
      const question = text().questions.switchRules(text().rules.name(change.rules));
      if (!(await makeRoom(question, () => intervene(endGame)))) return false;
    }
    const { rules } = session.newest().game?.setup ?? preferences.nextSetup();
    const adjustment = (): Pick<Setup, 'letters' | 'honour'> => ({
      letters: preferences.lettersFor(rules),
      honour: preferences.settings().honour,
    });
    const old = adjustment();
    preferences.remember(change);
    const { letters, honour } = adjustment();
    if (honour !== old.honour || JSON.stringify(letters) !== JSON.stringify(old.letters)) {
      session.change((before) => adjust(before, { letters, honour }));
    }
    return true;
  }

  return {
    press,
    whyNoMove,
    chooseBox,
    toggleHint,
    resumeGame: () => (copy.isPlayed() ? copy.run('last') : session.send(['RESUME'])),
    makeRoom,
    newGame,
    chooseSeed,
    intervene,
    restoreRegisters: () => intervene(restoreRegisters),
    abandonGame: session.abandon,
    takeBackMove,
    clearMemory,
    changeSettings,
  };
}
