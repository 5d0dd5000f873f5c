/** The message that tells a friend of a result, with the challenge that its sender can make. */
import { createMemo, createResource, createSignal, type Accessor } from 'solid-js';
import type { PlayerName } from '../../match/game.ts';
import { challengeFrom, ownPeopleIn, type GameResult } from '../../match/result.ts';
import { messageOf } from '../../text/message.ts';
import type { Page } from '../context.ts';
import { challengeLink } from './links.ts';
import { nameTyped } from './seats.ts';

export function createSending(page: Page, result: Accessor<GameResult>) {
  const { text, preferences } = page;
  /** Those who can send a challenge. */
  const candidates = createMemo(() => ownPeopleIn(result()).filter(({ terms }) => terms));
  const [chosenSeat, setSeat] = createSignal<number>();
  const finisher = createMemo(() =>
    candidates().find(({ seat }) => candidates().length === 1 || seat === chosenSeat()),
  );
  const sender = createMemo(() => {
    const chosen = finisher();
    return chosen && { finisher: chosen, name: chosen.name ?? preferences.settings().sender };
  });
  const [link] = createResource(
    () => ({ from: sender() }),
    ({ from }) => challengeLink(page, from && challengeFrom(result(), from.finisher, from.name)),
  );

  return {
    candidates,
    finisher,
    /** Today's game and challenges are then played under that name too. */
    chooseSeat(seat?: number): void {
      setSeat(seat);
      const name = finisher()?.name;
      if (name) preferences.remember({ sender: name });
    },
    /**
     * The name under which a player without one sends. It is kept apart from the seat's, so that
     * their past scores stay together.
     */
    name: (): PlayerName => preferences.settings().sender,
    setName: (typed: string): void => preferences.remember({ sender: nameTyped(typed, text()) }),
    /** Undefined until the sender is known and the link is made. */
    message(): string | undefined {
      const address = link.latest;
      if (!address || (candidates().length > 0 && !sender())) return undefined;
      return messageOf(result(), sender(), address, text());
    },
  };
}
