import { createMemo, For, type JSX } from 'solid-js';
import { toCells } from '../../hp41/display/cells.ts';
import { usePage } from '../context.ts';
import { keypadOf } from '../input/keypad.ts';
import { cellPath, EVERY_SEGMENT } from './segments.ts';

const CELLS = Array.from({ length: 12 }, (_, index) => index);
const CELL_WIDTH = 24;
const BLINK_MS = 220;

/** Each annunciator and where it starts. GRAD is G and RAD together. */
const ANNUNCIATORS = Object.entries({ BAT: 0, USER: 28, G: 65, RAD: 72.5, SHIFT: 104 }).concat(
  [0, 1, 2, 3, 4].map((flag) => [String(flag), 146 + flag * 10]),
  Object.entries({ PRGM: 207, ALPHA: 249 }),
);

export function Lcd(): JSX.Element {
  const page = usePage();
  const { text, cues, screen } = page;
  const keypad = keypadOf(page);
  const display = createMemo(() => keypad.heldText() ?? cues.flash() ?? screen.lcd().text);
  const cells = createMemo(() => toCells(display()));
  const lit = createMemo(() => screen.lcd().annunciators.join(' '));
  const isLit = (name: string): boolean => lit().replace('GRAD', 'G RAD').split(' ').includes(name);

  let characters: SVGGElement | undefined;
  cues.onPlay((played) => {
    if (played.blinks) characters?.animate({ opacity: [0, 0] }, BLINK_MS);
  });

  return (
    <div
      class="lcd"
      role="img"
      aria-label={text().keypad.display(screen.spoken())}
      data-display={display()}
      data-annunciators={lit()}
    >
      <svg viewBox="-8 -5 302 50">
        <g ref={(element) => (characters = element)} transform="translate(3) skewX(-8)">
          <For each={CELLS}>
            {(index) => {
              const segments = createMemo(() => {
                const { character = ' ', mark = '' } = cells()[index] ?? {};
                return cellPath(character, mark);
              });
              return (
                <g transform={`translate(${index * CELL_WIDTH})`}>
                  <path class="unlit" d={EVERY_SEGMENT} />
                  <path d={segments()} />
                </g>
              );
            }}
          </For>
        </g>
        <For each={ANNUNCIATORS}>
          {([name, x]) => (
            <text x={x} y="41.5" visibility={isLit(name) ? 'visible' : 'hidden'}>
              {name}
            </text>
          )}
        </For>
      </svg>
    </div>
  );
}
