/** The editor's controls, each under its label. */
import { For, type JSX } from 'solid-js';
import { LIMITS } from '../../formats/limits.ts';

export function NameField(props: {
  readonly label: string;
  readonly value: string;
  readonly placeholder?: string;
  readonly onInput: (name: string) => void;
}): JSX.Element {
  return (
    <label class="house-field wide">
      <span>{props.label}</span>
      <input
        value={props.value}
        placeholder={props.placeholder}
        maxLength={LIMITS.nameCharacters}
        autocomplete="off"
        onInput={({ target }) => props.onInput(target.value)}
      />
    </label>
  );
}

/** An empty field counts as 0, and stays empty while the player types. */
export function NumberField(props: {
  readonly label: string;
  readonly value: number;
  readonly range: readonly [low: number, high: number];
  readonly onInput: (value: number) => void;
}): JSX.Element {
  let input: HTMLInputElement | undefined;
  const shown = (value: number): string | number =>
    input?.value === '' && value === 0 && input.matches(':focus') ? '' : value;
  return (
    <label class="house-field">
      <span>{props.label}</span>
      <input
        ref={(element) => (input = element)}
        type="number"
        inputMode="numeric"
        min={props.range[0]}
        max={props.range[1]}
        value={shown(props.value)}
        onInput={({ target }) => props.onInput(Number(target.value))}
        onBlur={({ target }) => (target.value = String(props.value))}
      />
    </label>
  );
}

export function SelectField<T>(props: {
  readonly label: string;
  readonly value: T;
  readonly choices: readonly T[];
  readonly nameOf?: (choice: T) => string;
  readonly wide?: boolean;
  readonly onChange: (value: T) => unknown;
}): JSX.Element {
  return (
    <label class="house-field" classList={{ wide: props.wide }}>
      <span>{props.label}</span>
      <select
        onChange={({ target }) =>
          props.onChange(props.choices[target.selectedIndex] ?? props.value)
        }
      >
        <For each={props.choices}>
          {(choice) => (
            <option selected={choice === props.value}>{(props.nameOf ?? String)(choice)}</option>
          )}
        </For>
      </select>
    </label>
  );
}
