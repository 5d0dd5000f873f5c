import { Show, type JSX } from 'solid-js';

export function Toggle(props: {
  readonly on: boolean;
  readonly onChange: (on: boolean) => unknown;
  readonly label: string;
  readonly note?: string;
}): JSX.Element {
  const change = async ({
    currentTarget: input,
  }: {
    currentTarget: HTMLInputElement;
  }): Promise<void> => {
    await props.onChange(input.checked);
    // The player may have been asked, and said no.
    input.checked = props.on;
  };
  return (
    <label class="switch">
      <span>
        {props.label}{' '}
        <Show when={props.note}>
          <small>{props.note}</small>
        </Show>
      </span>
      <input type="checkbox" checked={props.on} onChange={change} />
    </label>
  );
}
