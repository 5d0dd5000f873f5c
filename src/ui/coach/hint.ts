/** The Hint switch. Each person has their own, and every game starts with all of them off. */
import { createEffect, createMemo, createSignal, on } from 'solid-js';
import { seatAtStake } from '../../match/eligibility.ts';
import { oncePerPage } from '../context.ts';
import { personsSeatOf } from './person.ts';

export const hintOf = oncePerPage((page) => {
  const { text, dialogs, session, screen } = page;
  const personsSeat = personsSeatOf(page);
  const [bySeat, setBySeat] = createSignal<Readonly<Record<number, boolean>>>({});
  const gameId = createMemo(() => session.desk().game?.id);
  createEffect(on(gameId, () => setBySeat({}), { defer: true }));

  const isOn = createMemo(() => bySeat()[personsSeat()] ?? false);
  const setOn = (wanted: boolean): void => void setBySeat({ ...bySeat(), [personsSeat()]: wanted });
  const isShown = createMemo(
    () => isOn() && screen.allows().gameFeatures && screen.status() === 'running',
  );
  const [caption, setCaption] = createSignal<string | null>(null);

  /** A hint costs a place in the top ten, so whoever has one to lose is asked first. */
  async function toggle(): Promise<void> {
    if (isOn()) return setOn(false);
    const { game } = session.desk();
    const seat = game && seatAtStake(game, personsSeat());
    if (!seat || (await dialogs.ask(text().questions.hint(seat.name)))) setOn(true);
  }

  return {
    isOn,
    isShown,
    toggle,
    turnOff: (): void => setOn(false),
    /** The best move in words, for the help line. It comes from the hint's panel, which loads later. */
    caption,
    setCaption,
  };
});
