/** What lies over the page: a dialog, a question, the scorecard on a narrow screen. */
import { createSignal, type Accessor } from 'solid-js';
import type { Rules } from '../../game/rules.ts';
import type { HouseRules } from '../../variants/house.ts';

export type DialogName = 'settings' | 'help' | 'records' | 'games' | 'scores' | 'review' | 'boss';

export interface Confirmation {
  readonly title: string;
  readonly text: string;
  /** The label of the button that agrees. */
  readonly yes: string;
}

interface OpenConfirmation extends Confirmation {
  readonly answer: (yes: boolean) => void;
}

export interface Dialogs {
  readonly current: Accessor<DialogName | null>;
  readonly open: (name: DialogName) => void;
  readonly close: () => void;
  readonly confirmation: Accessor<OpenConfirmation | null>;
  /** A question that is still open is answered with no. */
  readonly ask: (confirmation: Confirmation) => Promise<boolean>;
  readonly anyIsOpen: Accessor<boolean>;
  /** On a phone the scorecard takes the keys' place while this is set, whatever the chosen view. */
  readonly cardIsOut: Accessor<boolean>;
  readonly setCardIsOut: (out: boolean) => void;
  /** A question is answered with no. */
  readonly closeTopmost: () => void;
  /** What was left in the editor, so that a slip of the thumb loses nothing. New rules are under null. */
  readonly unsavedRules: Map<Rules | null, { origin: Rules; draft: HouseRules }>;
}

export function createDialogs(): Dialogs {
  const [current, setCurrent] = createSignal<DialogName | null>(null);
  const [confirmation, setConfirmation] = createSignal<OpenConfirmation | null>(null);
  const [cardIsOut, setCardIsOut] = createSignal(false);

  function ask(question: Confirmation): Promise<boolean> {
    confirmation()?.answer(false);
    return new Promise((resolve) => {
      const answer = (agreed: boolean): void => {
        setConfirmation(null);
        resolve(agreed);
      };
      setConfirmation({ ...question, answer });
    });
  }

  function closeTopmost(): void {
    const question = confirmation();
    if (question) question.answer(false);
    else if (current()) setCurrent(null);
    else setCardIsOut(false);
  }

  return {
    current,
    open: (name) => setCurrent(name),
    close: () => setCurrent(null),
    confirmation,
    ask,
    anyIsOpen: () => current() !== null || confirmation() !== null,
    cardIsOut,
    setCardIsOut,
    closeTopmost,
    unsavedRules: new Map(),
  };
}
