import { createMemo, For, Index, Show, type JSX } from 'solid-js';
import { usePage } from '../context.ts';
import './chart.css';

const [LEFT, RIGHT, TOP, BOTTOM] = [52, 552, 10, 150];
const MOST_DOTS = 60;
const STEPS = [1, 2, 5, 10, 20, 50, 100, 200];
const QUARTERS = [0, 0.25, 0.5, 0.75, 1];

const xOf = (index: number, values: readonly number[]): number =>
  LEFT + (RIGHT - LEFT) * (values.length > 1 ? index / (values.length - 1) : 0.5);

function yOf(value: number, ticks: readonly number[]): number {
  const [low = 0, high = 1] = [ticks[0], ticks.at(-1)];
  return BOTTOM - ((BOTTOM - TOP) * (value - low)) / (high - low);
}

const pointsOf = (values: readonly number[], ticks: readonly number[]): string =>
  values.map((value, at) => `${xOf(at, values)},${yOf(value, ticks)}`).join(' ');

function ticksAround(values: readonly number[]): number[] {
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const step = STEPS.find((size) => (high - low) / size <= 4) ?? 500;
  const first = Math.floor(low / step);
  const count = Math.floor(high / step) - first + 2;
  return Array.from({ length: count }, (_, index) => (first + index) * step);
}

function Plot(props: {
  readonly label: string;
  readonly ticks: readonly number[];
  readonly spell: (tick: number) => string;
  readonly children: JSX.Element;
}): JSX.Element {
  return (
    <svg viewBox="0 0 560 160" role="img" aria-label={props.label}>
      <For each={props.ticks}>
        {(tick) => (
          <>
            <path class="grid" d={`M${LEFT} ${yOf(tick, props.ticks)}H${RIGHT}`} />
            <text x={LEFT - 7} y={yOf(tick, props.ticks) + 4}>
              {props.spell(tick)}
            </text>
          </>
        )}
      </For>
      {props.children}
    </svg>
  );
}

/** A line through `values`, against a dashed level. The flagged points are drawn as rings. */
export function Chart(props: {
  readonly label: string;
  readonly values: readonly number[];
  readonly level: { readonly name: string; readonly value: number };
  readonly flagged?: (index: number) => boolean;
  /** For a pointer. The keyboard needs another way to the same things, such as a list. */
  readonly onPick?: (index: number) => void;
}): JSX.Element {
  const { text } = usePage();
  const ticks = createMemo(() => ticksAround([...props.values, props.level.value]));
  /** A point answers over its whole column, since a finger is wider than its dot. */
  const column = (): number => (RIGHT - LEFT) / props.values.length;
  return (
    <figure class="chart">
      <Plot label={props.label} ticks={ticks()} spell={String}>
        <path class="level" d={`M${LEFT} ${yOf(props.level.value, ticks())}H${RIGHT}`} />
        <polyline points={pointsOf(props.values, ticks())} />
        <Show when={props.values.length <= MOST_DOTS}>
          <Index each={props.values}>
            {(value, at) => (
              <g classList={{ pickable: Boolean(props.onPick) }} onClick={() => props.onPick?.(at)}>
                <rect
                  x={xOf(at, props.values) - column() / 2}
                  width={column()}
                  height={BOTTOM + TOP}
                />
                <circle
                  classList={{ flagged: props.flagged?.(at) }}
                  cx={xOf(at, props.values)}
                  cy={yOf(value(), ticks())}
                  r={props.flagged?.(at) ? 4.5 : 2.2}
                />
              </g>
            )}
          </Index>
        </Show>
      </Plot>
      <figcaption class="soft">
        {props.label} {text().controls.chartLevel(props.level.name, props.level.value)}
      </figcaption>
    </figure>
  );
}

/** Up to six lines of chances, told apart by their dashes as well as their colours. */
export function ChanceChart(props: {
  readonly label: string;
  readonly lines: readonly {
    readonly name: string;
    readonly colour: number;
    readonly chances: readonly number[];
  }[];
}): JSX.Element {
  const { text } = usePage();
  return (
    <figure class="chart">
      <Plot label={props.label} ticks={QUARTERS} spell={text().chances.percent}>
        <Index each={props.lines}>
          {(line) => (
            <polyline data-colour={line().colour} points={pointsOf(line().chances, QUARTERS)} />
          )}
        </Index>
      </Plot>
      <figcaption class="soft">
        <span class="legend">
          <Index each={props.lines}>
            {(line) => (
              <span>
                <svg viewBox="0 0 28 4" aria-hidden="true">
                  <polyline data-colour={line().colour} points="0,2 28,2" />
                </svg>
                {line().name}
              </span>
            )}
          </Index>
        </span>
        {props.label}
      </figcaption>
    </figure>
  );
}
