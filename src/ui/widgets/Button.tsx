import type { JSX } from 'solid-js';

export function Button(props: {
  readonly onClick: () => unknown;
  /** Beside "button": primary, quiet, grow. */
  readonly class?: string;
  readonly disabled?: boolean;
  readonly children: JSX.Element;
}): JSX.Element {
  return (
    <button
      type="button"
      class={props.class ? `button ${props.class}` : 'button'}
      disabled={props.disabled}
      onClick={() => props.onClick()}
    >
      {props.children}
    </button>
  );
}
