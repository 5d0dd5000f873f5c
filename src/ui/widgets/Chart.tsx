import { createMemo, For, Show, type JSX } from 'solid-js';
import { usePage } from './context.ts';
import './chart.css';

const [LEFT, RIGHT, TOP, BOTTOM] = [36, 552, 10, 150];
const MOST_DOTS = 60;

/** A line through `values`, against a dashed level. The flagged points are drawn as rings. */
export function Chart(props: {
  readonly label: string;
  readonly values: readonly number[];
  readonly level: { readonly name: string; readonly value: number };
  readonly flagged?: (index: number) => boolean;
}): JSX.Element {
  const { text } = usePage();
  const ticks = createMemo(() => {
    const all = [...props.values, props.level.value];
    const [low, high] = [Math.min(...all), Math.max(...all)];
    const step = [10, 20, 50, 100, 200].find((size) => (high - low) / size <= 4) ?? 500;
    const first = Math.floor(low / step);
    const count = Math.floor(high / step) - first + 2;
    return Array.from({ length: count }, (_, index) => (first + index) * step);
  });
  const x = (index: number): number =>
    LEFT + (RIGHT - LEFT) * (props.values.length > 1 ? index / (props.values.length - 1) : 0.5);
  const y = (value: number): number => {
    const [low = 0, high = 1] = [ticks()[0], ticks().at(-1)];
    return BOTTOM - ((BOTTOM - TOP) * (value - low)) / (high - low);
  };
  return (
    <figure class="chart">
      <svg viewBox="0 0 560 160" role="img" aria-label={props.label}>
        <For each={ticks()}>
          {(tick) => (
            <>
              <path class="grid" d={`M${LEFT} ${y(tick)}H${RIGHT}`} />
              <text x={LEFT - 7} y={y(tick) + 4}>
                {tick}
              </text>
            </>
          )}
        </For>
        <path class="level" d={`M${LEFT} ${y(props.level.value)}H${RIGHT}`} />
        <polyline points={props.values.map((value, at) => `${x(at)},${y(value)}`).join(' ')} />
        <Show when={props.values.length <= MOST_DOTS}>
          <For each={props.values}>
            {(value, at) => (
              <circle
                classList={{ flagged: props.flagged?.(at()) }}
                cx={x(at())}
                cy={y(value)}
                r={props.flagged?.(at()) ? 4.5 : 2.2}
              />
            )}
          </For>
        </Show>
      </svg>
      <figcaption class="soft">
        {props.label} {text().controls.chartLevel(props.level.name, props.level.value)}
      </figcaption>
    </figure>
  );
}
