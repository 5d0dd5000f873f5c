/** The game that the New game sheet is putting together. Nothing changes until it is started. */
import { batch, createMemo, createSignal } from 'solid-js';
import { parseNumber } from '../../formats/number.ts';
import { OPTIONS, type Options } from '../../formats/options.ts';
import type { Classic, Settings } from '../../formats/stored/settings.ts';
import { isPlayedAgainstOthers } from '../../match/challenge.ts';
import { inProgress } from '../../match/desk.ts';
import { isPerson, UNNAMED_PERSON, type ClassicName, type Seat } from '../../match/game.ts';
import { adjustIfChanged, endGame } from '../../match/manage.ts';
import type { Level } from '../../solver/levels.ts';
import type { Page } from '../context.ts';
import { makeRoom } from '../session/makeRoom.ts';
import { classicOver, differencesOf, inForce, withChange } from './classics.ts';
import { createDaily } from './daily.ts';
import { kindOfGame, type GameKind } from './kinds.ts';
import { withSeatAdded } from './seats.ts';
import { beginFromSeed } from './start.ts';

const hasGroup = (kind: GameKind): boolean => kind === 'people' || kind === 'real';

/**
 * Notes the present seats as the group, or the computer's level, so that trying another kind of
 * game does not lose them.
 */
function firstChanges(settings: Settings): Partial<Settings> {
  const { seats } = settings;
  if (hasGroup(kindOfGame(settings))) return { group: seats };
  return { level: seats.find((seat) => !isPerson(seat))?.level ?? settings.level };
}

export type Plan = ReturnType<typeof createPlan>;

export function createPlan(page: Page) {
  const { text, preferences, session } = page;
  const daily = createDaily(page);
  const [kind, setKind] = createSignal(kindOfGame(preferences.settings()));
  const [changes, setChanges] = createSignal([firstChanges(preferences.settings())]);
  /** As it was typed. Without one, the game gets a new seed. */
  const [seed, setSeed] = createSignal('');
  const own = createMemo(() => changes().reduce(withChange, preferences.own()));
  const settings = createMemo(() => inForce(own()));
  const change = (more: Partial<Settings>): void => void setChanges([...changes(), more]);

  function seatsFor(wanted: GameKind): readonly Seat[] {
    const { seats, group, level } = settings();
    const alone = [seats.find(isPerson) ?? UNNAMED_PERSON];
    if (!hasGroup(wanted))
      return wanted === 'computer' ? withSeatAdded(alone, level, text()) : alone;
    if (group.length > 1) return group;
    return wanted === 'people' ? withSeatAdded(alone, null, text()) : alone;
  }

  /** Another kind of game ends a classic. */
  function chooseKind(wanted: GameKind): void {
    if (wanted === kind()) return;
    const pagesDice = [own().dice, preferences.own().dice].find((it) => it !== 'real');
    const dice = wanted === 'real' ? 'real' : (pagesDice ?? 'auto');
    batch(() => {
      change({ seats: seatsFor(wanted), dice, classic: null });
      setKind(wanted);
    });
  }

  /** A group's names are remembered at once, so that closing the sheet loses no typing. */
  function setSeats(seats: readonly Seat[]): void {
    if (!hasGroup(kind())) return change({ seats });
    change({ seats, group: seats });
    preferences.remember({ group: seats });
  }

  /** Real dice are both a kind of game and a kind of dice. */
  function chooseDice(dice: Options['dice']): void {
    change({ dice });
    if (dice === 'real' || kind() === 'real') setKind(kindOfGame(settings()));
  }

  /** A classic's options. With real dice, it leaves the kind of dice alone. */
  function classicCalled(name: ClassicName): Classic {
    const { options } = classicOver(own(), name);
    return { name, options: kind() === 'real' ? { ...options, dice: 'real' } : options };
  }

  /** Baillard's timers belong to his classic, and go with it. */
  function chooseClassic(name: ClassicName, timers?: boolean): void {
    const { options } = classicCalled(name);
    change({ classic: { name, options: timers === undefined ? options : { ...options, timers } } });
  }

  function chooseLevel(level: Level): void {
    const seats = settings().seats.map((seat) => (isPerson(seat) ? seat : { ...seat, level }));
    change({ level, seats });
  }

  /** Throws if the seed is not a number. */
  async function start(): Promise<unknown> {
    if (kind() === 'daily') return daily.play();
    const [chosen, number] = [changes(), seed().trim() ? parseNumber(seed()) : undefined];
    const order = ({ seats }: Settings): string => JSON.stringify(seats.map(({ name }) => name));
    const isOwnOrder = hasGroup(kind()) && order(settings()) !== order(preferences.settings());
    return makeRoom(page, text().questions.newGame, () => {
      // After a finished game the seats would rotate. That game is cleared away, so that they play
      // in the order chosen here.
      if (isOwnOrder) void session.change(endGame);
      preferences.remember(...chosen);
      beginFromSeed(page, number);
    });
  }

  /** The timers and honour scoring can change in mid-game, so all else must be as the game has it. */
  function canChangeGameInProgress(): boolean {
    const { game } = session.desk();
    if (!game || !inProgress(session.desk()) || kind() === 'daily' || seed().trim()) return false;
    const { rules, dice, seats, order, classic, honour, timers } = settings();
    const { setup } = game;
    const isSameGame =
      rules === setup.rules &&
      (dice === 'auto' ? setup.dice !== 'real' : dice === setup.dice) &&
      OPTIONS.seats.spell(seats) === OPTIONS.seats.spell(setup.seats) &&
      order === setup.order &&
      classic?.name === setup.classic;
    const timersDiffer = timers !== (setup.timers ?? preferences.settings().timers);
    if (honour === setup.honour) return isSameGame && timersDiffer;
    return isSameGame && !(honour && isPlayedAgainstOthers(game));
  }

  function changeGameInProgress(): void {
    const { honour, timers } = settings();
    preferences.remember(...changes());
    void session.change((desk) =>
      desk.game ? adjustIfChanged(desk, { ...desk.game.setup, honour, timers }) : desk,
    );
    page.dialogs.close();
  }

  return {
    kind,
    hasGroup: (): boolean => hasGroup(kind()),
    settings,
    daily,
    seed,
    setSeed,
    change,
    chooseKind,
    chooseDice,
    chooseLevel,
    chooseClassic,
    /** What a classic would change in the player's own settings. */
    changesBy: (name: ClassicName) => differencesOf(classicCalled(name), own()),
    setSeats,
    start,
    canChangeGameInProgress,
    changeGameInProgress,
  };
}
