/** In Play, a phone has room for the calculator's keys or for the scorecard, and shows one. */
import { createComputed, createEffect, createMemo, createSignal } from 'solid-js';
import { PHONE_VIEWS } from '../../formats/options.ts';
import { oncePerPage } from '../context.ts';

type PhoneView = (typeof PHONE_VIEWS)[number];

/** The number in the key is the version of what it holds. */
const AUTOMATIC = 'view.1';

export const phoneViewOf = oncePerPage(({ platform, preferences, screen }) => {
  const { tab } = platform.storage;
  const isIdle = createMemo(() => screen.status() === 'idle');

  /** The view if the player has chosen none: the keys, until a button starts a game. */
  const [automatic, setAutomatic] = createSignal<PhoneView>(
    PHONE_VIEWS.find((it) => it === tab.get(AUTOMATIC)) ?? 'table',
  );
  createComputed(() => isIdle() && setAutomatic('calculator'));
  createEffect(() => screen.showsReplay() && setAutomatic('table'));
  createEffect(() => tab.write({ entries: [[AUTOMATIC, automatic()]] }));

  /**
   * The setting that holds the choice of view. Games with several seats or real dice have their
   * own, since those are played on the card.
   */
  const option = createMemo(() => {
    const { seats, dice } = screen.setup();
    return !isIdle() && (seats.length > 1 || dice === 'real') ? 'groupview' : 'view';
  });
  function usual(): PhoneView {
    const chosen = preferences.settings()[option()];
    return chosen === 'auto' ? automatic() : chosen;
  }

  /** The card comes out for a moment, whatever the usual view, when a move needs it. */
  const [isCardOut, setCardOut] = createSignal(false);
  const view = createMemo(() => (isCardOut() ? 'table' : usual()));

  return {
    view,
    cardCoversKeys: (): boolean => isCardOut() && usual() === 'calculator',
    bringOutCard: (): void => void setCardOut(true),
    putAway: (): void => void setCardOut(false),
    /** For a button that starts a game. */
    preferCard: (): void => void setAutomatic('table'),
    choose(chosen: PhoneView): void {
      preferences.remember({ [option()]: chosen });
      setCardOut(false);
    },
  };
});
