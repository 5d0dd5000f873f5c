import { createUniqueId, For, Show, type JSX } from 'solid-js';
import './fields.css';

export function Section(props: {
  readonly title: string;
  readonly children: JSX.Element;
}): JSX.Element {
  return (
    <section class="stack section">
      <h3>{props.title}</h3>
      {props.children}
    </section>
  );
}

/** A control's name, and the line that explains it. */
interface Words {
  readonly label: string;
  readonly note?: string;
}

function Caption(props: Words): JSX.Element {
  return (
    <Show when={props.note} fallback={props.label}>
      <span class="caption">
        {props.label} <small>{props.note}</small>
      </span>
    </Show>
  );
}

interface ChoiceProps<T> {
  readonly label: string;
  readonly value: T;
  readonly choices: readonly T[];
  readonly wordsOf: (choice: T) => Words;
  readonly onChange: (value: T) => unknown;
}

function Radios<T>(props: ChoiceProps<T> & { readonly class: string }): JSX.Element {
  const id = createUniqueId();
  return (
    <div class={props.class} role="radiogroup" aria-labelledby={id}>
      <span id={id}>{props.label}</span>
      <div>
        <For each={props.choices}>
          {(choice) => (
            <label>
              <input
                type="radio"
                name={id}
                aria-label={props.wordsOf(choice).label}
                aria-description={props.wordsOf(choice).note}
                checked={choice === props.value}
                onChange={() => props.onChange(choice)}
              />
              <Caption {...props.wordsOf(choice)} />
            </label>
          )}
        </For>
      </div>
    </div>
  );
}

/** Radio buttons in a row, for choices that need no explanation. */
export function Choice<T>(props: ChoiceProps<T>): JSX.Element {
  return <Radios {...props} class="choice" />;
}

/** Radio buttons one under another, each with its note. */
export function ChoiceList<T>(props: ChoiceProps<T>): JSX.Element {
  return <Radios {...props} class="choice-list" />;
}

export function Toggle(
  props: Words & { readonly on: boolean; readonly onChange: (on: boolean) => void },
): JSX.Element {
  return (
    <label class="switch">
      <Caption label={props.label} note={props.note} />
      <input
        type="checkbox"
        checked={props.on}
        onChange={({ target }) => props.onChange(target.checked)}
      />
    </label>
  );
}

export function TextField(
  props: Words & {
    readonly value: string;
    readonly maxLength?: number;
    readonly onChange: (typed: string) => void;
  },
): JSX.Element {
  return (
    <label class="text-field">
      <Caption label={props.label} note={props.note} />
      <input
        value={props.value}
        maxLength={props.maxLength}
        autocomplete="off"
        enterkeyhint="go"
        spellcheck={false}
        onChange={({ target }) => props.onChange(target.value)}
      />
    </label>
  );
}
