import type { JSX } from 'solid-js';

interface Props extends Omit<JSX.ButtonHTMLAttributes<HTMLButtonElement>, 'onClick' | 'classList'> {
  readonly onClick: () => unknown;
  /** A class besides "button", such as primary, quiet or grow. */
  readonly class?: string;
}

export function Button(props: Props): JSX.Element {
  return (
    <button
      type="button"
      {...props}
      class={props.class ? `button ${props.class}` : 'button'}
      onClick={() => props.onClick()}
    />
  );
}
