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

/** A row of radio buttons. It shows `value`, even after a change that the player thought better of. */
export function Choice<T>(props: {
  readonly label: string;
  readonly value: T;
  readonly choices: readonly (readonly [T, string])[];
  readonly onChange: (value: T) => unknown;
}): JSX.Element {
  const id = createUniqueId();
  let group: HTMLElement | undefined;
  const choose = async (value: T): Promise<void> => {
    await props.onChange(value);
    const at = props.choices.findIndex(([choice]) => choice === props.value);
    group?.querySelectorAll('input').forEach((input, index) => (input.checked = index === at));
  };
  return (
    <div class="choice" role="radiogroup" aria-labelledby={id} ref={(element) => (group = element)}>
      <span id={id}>{props.label}</span>
      <div>
        <For each={props.choices}>
          {([value, text]) => (
            <label>
              <input
                type="radio"
                name={id}
                checked={value === props.value}
                onChange={() => choose(value)}
              />
              {text}
            </label>
          )}
        </For>
      </div>
    </div>
  );
}

export function Toggle(props: {
  readonly on: boolean;
  readonly onChange: (on: boolean) => void;
  readonly label: string;
  readonly note?: string;
}): JSX.Element {
  return (
    <label class="switch">
      <span>
        {props.label}{' '}
        <Show when={props.note}>
          <small>{props.note}</small>
        </Show>
      </span>
      <input
        type="checkbox"
        checked={props.on}
        onChange={({ target }) => props.onChange(target.checked)}
      />
    </label>
  );
}
