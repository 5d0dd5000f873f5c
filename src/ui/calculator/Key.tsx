import { createMemo, Show, type JSX } from 'solid-js';
import { shortcutFor } from '../../formats/keymap.ts';
import type { KeyName } from '../../hp41/keys.ts';
import { printedName } from '../../text/legends.ts';
import { usePage } from '../context.ts';
import { keypadOf } from '../input/keypad.ts';
import './key.css';

interface Props {
  readonly name: KeyName;
  readonly gold?: string | null;
  readonly blue?: string | null;
  /** What it does in USER mode instead, by itself and after SHIFT. */
  readonly assigned?: string;
  readonly assignedShifted?: string;
  /** Whether it means something in the game now. */
  readonly live: boolean;
}

/** A name from the overlay, in the place of the legend that is printed there. */
function Legend(props: {
  readonly printed?: string | null;
  readonly assigned?: string;
}): JSX.Element {
  return (
    <Show when={props.assigned} fallback={props.printed}>
      {(name) => (
        <span class="assigned" style={{ '--length': name().length }} translate="no">
          {name()}
        </span>
      )}
    </Show>
  );
}

export function Key(props: Props): JSX.Element {
  const page = usePage();
  const { text, preferences, cues } = page;
  const keypad = keypadOf(page);
  const onPointerDown = (event: PointerEvent): void => {
    if (event.button === 0) keypad.down(props.name, { alwaysWaits: true });
  };

  // A memo, or the label would be worded again whenever the key lights up.
  const otherLegends = createMemo(() =>
    text().keypad.otherLegends(props.blue, props.assignedShifted ?? props.gold),
  );

  function spokenName(): string {
    const own = text().keypad.key(props.name);
    return props.assigned ? text().keypad.assignedKey(props.assigned, own) : own;
  }

  return (
    <button
      type="button"
      class="key"
      classList={{ live: props.live, lit: keypad.isHeld(props.name) || cues.isLit(props.name) }}
      data-key={props.name}
      aria-description={otherLegends()}
      onPointerDown={onPointerDown}
      onPointerUp={() => keypad.up(props.name)}
      onPointerLeave={(event) => event.pressure > 0 && keypad.cancel(props.name)}
      onPointerCancel={() => keypad.cancel(props.name)}
      onContextMenu={(event) => event.preventDefault()}
      // A click with no pointer behind it comes from the keyboard or a screen reader.
      onClick={(event) => event.detail === 0 && keypad.tap([props.name])}
    >
      <span class="unseen">{spokenName()}</span>
      <span class="gold" aria-hidden="true">
        <Legend printed={props.gold} assigned={props.assignedShifted} />
      </span>
      <span class="cap" aria-hidden="true">
        <span class="top">
          <Legend printed={printedName(props.name)} assigned={props.assigned} />
        </span>
        <span class="front">{props.blue}</span>
      </span>
      <Show when={preferences.settings().shortcuts}>
        <kbd aria-hidden="true">
          {shortcutFor(props.name, preferences.keymap(), text().keypad.spaceBar)}
        </kbd>
      </Show>
    </button>
  );
}
