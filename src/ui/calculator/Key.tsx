import { Show, type JSX } from 'solid-js';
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
  /** Whether it means something in the game now. */
  readonly live: boolean;
}

export function Key(props: Props): JSX.Element {
  const page = usePage();
  const { text, preferences, cues } = page;
  const keypad = keypadOf(page);
  const onPointerDown = (event: PointerEvent): void => {
    if (event.button === 0) keypad.down(props.name, { alwaysWaits: true });
  };

  return (
    <button
      type="button"
      class="key"
      classList={{ live: props.live, lit: keypad.isHeld(props.name) || cues.isLit(props.name) }}
      data-key={props.name}
      aria-description={text().keypad.otherLegends(props.blue, props.gold)}
      onPointerDown={onPointerDown}
      onPointerUp={() => keypad.up(props.name)}
      onPointerLeave={(event) => event.pressure > 0 && keypad.cancel(props.name)}
      onPointerCancel={() => keypad.cancel(props.name)}
      onContextMenu={(event) => event.preventDefault()}
      // A click with no pointer behind it comes from the keyboard or a screen reader.
      onClick={(event) => event.detail === 0 && keypad.tap([props.name])}
    >
      <span class="unseen">{text().keypad.key(props.name)}</span>
      <span class="gold" aria-hidden="true">
        {props.gold}
      </span>
      <span class="cap" aria-hidden="true">
        <span class="top">{printedName(props.name)}</span>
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
