/** The editor's controls, each under its label and over its fault. */
import { createUniqueId, For, Show, type JSX } from 'solid-js';
import { LIMITS } from '../../formats/limits.ts';

interface FieldProps {
  readonly label: string;
  readonly fault?: string;
}

/** What ties a control to its label and its fault. */
interface ControlAttributes {
  readonly id: string;
  readonly 'aria-invalid': boolean;
  readonly 'aria-describedby': string | undefined;
}

export function FaultNote(props: { readonly id?: string; readonly fault?: string }): JSX.Element {
  return (
    <Show when={props.fault}>
      <p id={props.id} class="problem fault" role="alert">
        {props.fault}
      </p>
    </Show>
  );
}

function Field(
  props: FieldProps & {
    readonly wide?: boolean;
    readonly children: (attributes: () => ControlAttributes) => JSX.Element;
  },
): JSX.Element {
  const [id, faultId] = [createUniqueId(), createUniqueId()];
  const attributes = (): ControlAttributes => ({
    id,
    'aria-invalid': props.fault !== undefined,
    'aria-describedby': props.fault && faultId,
  });
  return (
    <div class="house-field" classList={{ wide: props.wide }}>
      <label for={id}>{props.label}</label>
      {props.children(attributes)}
      <FaultNote id={faultId} fault={props.fault} />
    </div>
  );
}

export function NameField(
  props: FieldProps & {
    readonly value: string;
    readonly placeholder?: string;
    readonly onInput: (name: string) => void;
  },
): JSX.Element {
  return (
    <Field wide label={props.label} fault={props.fault}>
      {(attributes) => (
        <input
          {...attributes()}
          value={props.value}
          placeholder={props.placeholder}
          maxLength={LIMITS.nameCharacters}
          autocomplete="off"
          onInput={({ target }) => props.onInput(target.value)}
        />
      )}
    </Field>
  );
}

/** An empty field counts as 0, and stays empty while the player types. */
export function NumberField(
  props: FieldProps & {
    readonly value: number;
    readonly range: readonly [low: number, high: number];
    readonly onInput: (value: number) => void;
  },
): JSX.Element {
  let input: HTMLInputElement | undefined;
  const shown = (value: number): string | number =>
    input?.value === '' && value === 0 && input.matches(':focus') ? '' : value;
  return (
    <Field label={props.label} fault={props.fault}>
      {(attributes) => (
        <input
          {...attributes()}
          ref={(element) => (input = element)}
          type="number"
          inputMode="numeric"
          min={props.range[0]}
          max={props.range[1]}
          value={shown(props.value)}
          onInput={({ target }) => props.onInput(Number(target.value))}
          onBlur={({ target }) => (target.value = String(props.value))}
        />
      )}
    </Field>
  );
}

export function SelectField<T>(
  props: FieldProps & {
    readonly value: T;
    readonly choices: readonly T[];
    readonly nameOf?: (choice: T) => string;
    readonly wide?: boolean;
    readonly onChange: (value: T) => unknown;
  },
): JSX.Element {
  return (
    <Field wide={props.wide} label={props.label} fault={props.fault}>
      {(attributes) => (
        <select
          {...attributes()}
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
      )}
    </Field>
  );
}
