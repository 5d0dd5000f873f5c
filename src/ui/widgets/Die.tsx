import { createMemo, Show, type JSX } from 'solid-js';
import { usePage } from '../context.ts';
import './die.css';

/** The pips of each face, as places in a grid of three by three. */
const PIPS = ['', '4', '26', '246', '0268', '02468', '023568'];

const ROUND = 'm-2.2 0a2.2 2.2 0 104.4 0 2.2 2.2 0 10-4.4 0';
const BLOCK = 'm-2-2h4v4h-4z';

export function DieFace(props: { readonly face: number }): JSX.Element {
  const { settings } = usePage().preferences;
  const pips = createMemo(() => {
    const shape = settings().faces === 'blocks' ? BLOCK : ROUND;
    const places = Array.from(PIPS[props.face] ?? '', Number);
    return places
      .map((at) => `M${6 + (at % 3) * 6} ${6 + Math.floor(at / 3) * 6}${shape}`)
      .join('');
  });
  return (
    <svg viewBox="0 0 24 24" aria-hidden="true">
      <Show when={settings().faces === 'numerals' && pips()} fallback={<path d={pips()} />}>
        <text x="12" y="18">
          {props.face}
        </text>
      </Show>
    </svg>
  );
}

/** One of the five dice, with its name for a screen reader. */
export function Cube(props: {
  readonly dieNumber: number;
  readonly face: number;
  readonly showsNumber?: boolean;
}): JSX.Element {
  const { text } = usePage();
  return (
    <span class="cube" role="img" aria-label={text().play.die(props.dieNumber, props.face)}>
      <DieFace face={props.showsNumber ? props.dieNumber : props.face} />
    </span>
  );
}
