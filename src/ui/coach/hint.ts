/** The Hint switch. Each person has their own, and every game starts with all of them off. */
import { createMemo, createSignal } from 'solid-js';
import {
  makeUnfinished,
  parseHintedSeats,
  type HintedSeats,
} from '../../formats/stored/unfinished.ts';
import type { BoxId } from '../../game/rules.ts';
import { seatAtStake } from '../../match/eligibility.ts';
import { oncePerPage } from '../context.ts';
import { readOne } from '../platform/store.ts';
import { personsSeatOf } from './person.ts';

const HINTED = 'hint';

/** The best move, as the rest of the page shows it. */
interface Advised {
  /** For the help line. */
  readonly caption: string;
  /** The numbers of the dice to throw. */
  readonly dice: readonly number[];
  readonly box?: BoxId;
}

export const hintOf = oncePerPage((page) => {
  const { text, dialogs, session, screen } = page;
  const { tab } = page.platform.storage;
  const personsSeat = personsSeatOf(page);
  const [hinted, setHinted] = createSignal<HintedSeats | undefined>(
    readOne(tab, HINTED, parseHintedSeats),
  );
  const gameId = createMemo(() => session.desk().game?.id ?? '');
  const seats = (): readonly number[] => (hinted()?.game === gameId() && hinted()?.seats) || [];
  const isOn = createMemo(() => seats().includes(personsSeat()));

  function setOn(wanted: boolean): void {
    const others = seats().filter((seat) => seat !== personsSeat());
    const next = { game: gameId(), seats: wanted ? [...others, personsSeat()] : others };
    tab.write({ entries: [[HINTED, makeUnfinished(next)]] });
    setHinted(next);
  }

  const isShown = createMemo(
    () => isOn() && screen.showsOwnGame() && screen.status() === 'running',
  );
  const [advised, setAdvised] = createSignal<Advised | null>(null);

  /** A hint costs a place in the top ten, so whoever has one to lose is asked first. */
  async function toggle(): Promise<void> {
    if (isOn()) return setOn(false);
    const { game } = session.desk();
    const seat = game && seatAtStake(game, personsSeat());
    if (seat && !(await dialogs.ask(text().questions.hint(seat.name)))) return;
    // Another tab may have started a game meanwhile, which the question was not about.
    if (session.desk().game?.id === game?.id) setOn(true);
  }

  return {
    isOn,
    isShown,
    toggle,
    turnOff: (): void => setOn(false),
    /** It comes from the hint's panel, which loads later. */
    advised,
    setAdvised,
  };
});
