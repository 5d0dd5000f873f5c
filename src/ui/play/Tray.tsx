import { createMemo, For, type JSX } from 'solid-js';
import { POSITIONS } from '../../game/dice.ts';
import { digitKeys } from '../../yams/letters.ts';
import { press } from '../state/actions.ts';
import { afterCues } from '../state/cues.ts';
import { paced, settings } from '../state/settings.ts';
import { isMyMove, position, shown } from '../state/view.ts';
import { DieFace } from './Die.tsx';

const ROLL_MS = 480;
const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');

function roll(die: HTMLElement, place: number): void {
  if (!settings().animation || reducedMotion.matches) return;
  const turn = place % 2 ? 1 : -1;
  die.animate(
    {
      transform: [
        `rotate(${turn * 360}deg)`,
        `translateY(-20%) rotate(${turn * 150}deg) scale(.8)`,
        `rotate(${turn * -10}deg)`,
        'none',
      ],
    },
    { duration: paced(ROLL_MS + place * 25), easing: 'ease-out' },
  );
}

function Die(props: { readonly place: number }): JSX.Element {
  const face = createMemo(() => position()?.dice[props.place - 1] ?? 0);
  const marked = createMemo(() => shown().run.marks.includes(props.place));
  const throwable = createMemo(() => (position()?.throwsLeft ?? 0) > 0);
  const usable = (): boolean => isMyMove() && throwable();

  let cube: HTMLElement | undefined;
  afterCues((cues) => {
    const thrown = cues.some((cue) => cue.kind === 'throw' && cue.positions.includes(props.place));
    if (thrown && cube) roll(cube, props.place);
  });

  return (
    <button
      type="button"
      class="die"
      classList={{ blank: face() === 0 }}
      data-stop="row"
      data-die={props.place}
      data-face={face()}
      aria-pressed={marked()}
      aria-disabled={!usable()}
      onClick={() => usable() && press(...digitKeys(props.place))}
    >
      <span
        class="cube"
        role="img"
        aria-label={`Die ${props.place}: ${face() || 'not thrown'}`}
        ref={(element) => (cube = element)}
      >
        {/* Before the first throw the dice show their own numbers, as on the Timex. */}
        <DieFace face={face() || props.place} />
      </span>
      <span class="fate" data-fate={throwable() ? (marked() ? 'throw' : 'keep') : 'none'}>
        <For each={['keep', 'throw']}>
          {(fate) => (
            <span class={fate}>
              <kbd aria-hidden="true">{props.place}</kbd> {fate}
            </span>
          )}
        </For>
      </span>
    </button>
  );
}

export function Tray(): JSX.Element {
  return (
    <div class="tray" role="group" aria-label="Dice" data-faces={settings().faces}>
      <For each={POSITIONS}>{(place) => <Die place={place} />}</For>
    </div>
  );
}
