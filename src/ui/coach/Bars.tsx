import { Index, type JSX } from 'solid-js';

/** A figure for each name, with a bar as long as its `share` of 1. */
export function Bars(props: {
  readonly rows: readonly {
    readonly name: string;
    readonly share: number;
    readonly figure: string;
  }[];
}): JSX.Element {
  return (
    <dl class="bars">
      <Index each={props.rows}>
        {(row) => (
          <>
            <dt>{row().name}</dt>
            <dd style={{ '--share': row().share }}>{row().figure}</dd>
          </>
        )}
      </Index>
    </dl>
  );
}
