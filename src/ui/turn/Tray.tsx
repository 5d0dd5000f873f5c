import { createMemo, For, Show, type JSX } from 'solid-js';
import { DIE_NUMBERS, UNTHROWN } from '../../game/dice.ts';
import { firstBlank } from '../../yams/entering.ts';
import { hintOf } from '../coach/hint.ts';
import { usePage } from '../context.ts';
import { Cube } from '../widgets/Die.tsx';
import { Icon } from '../widgets/Icon.tsx';
import { celebrationOf, type Celebration } from './celebrations.ts';
import { canChangeDice, tapDie } from './realDice.ts';
import { roll } from './roll.ts';
import { diceToThrow, tapsToKeep } from './tapToKeep.ts';
import { canMark, faceAt, hasThrowsLeft, throwsByHand } from './turn.ts';
import './tray.css';
import './celebration.css';

/** A ribbon over the dice, and a burst of sparks where motion is welcome. */
const SPARKS = Array.from({ length: 18 }, (_, index) => index);

function Ribbon(props: { readonly celebration: Celebration | undefined }): JSX.Element {
  const words = createMemo(() => props.celebration?.words);
  return (
    <div class="celebration" role="status">
      <Show when={words()} keyed>
        {(said) => (
          <>
            <For each={SPARKS}>
              {(spark) => <i data-colour={spark % 6} style={{ '--spark': spark }} />}
            </For>
            <p>{said}</p>
          </>
        )}
      </Show>
    </div>
  );
}

const LESS_MOTION = matchMedia('(prefers-reduced-motion: reduce)');

function Die(props: { readonly dieNumber: number }): JSX.Element {
  const page = usePage();
  const { text, preferences, cues, screen } = page;
  const face = createMemo(() => faceAt(page, props.dieNumber));
  const marked = createMemo(() => diceToThrow(page).includes(props.dieNumber));
  const throwable = createMemo(() => hasThrowsLeft(page));
  const isChangeable = createMemo(() => canChangeDice(page) && face() !== 0);
  const isNext = createMemo(
    () => throwsByHand(page) && firstBlank(screen.position()?.dice ?? []) === props.dieNumber,
  );
  const tapKeeps = createMemo(() => tapsToKeep(page));
  /** Whether the hint is to pick this die. */
  const isAdvised = createMemo(() => {
    const toThrow = hintOf(page).advised()?.dice ?? [];
    return toThrow.length > 0 && toThrow.includes(props.dieNumber) !== tapKeeps();
  });

  let roller: HTMLElement | undefined;
  let rolling: Animation | undefined;
  /** The pointer that went down on this die. */
  let pointer: number | undefined;

  // Two fingers at once make no click, so the die goes by the pointer's own events.
  function onPointerUp({ pointerId }: PointerEvent): void {
    if (pointerId === pointer) tapDie(page, props.dieNumber);
    pointer = undefined;
  }
  cues.onPlay(({ facts }) => {
    const thrown = facts.some(
      (fact) => fact.kind === 'thrown' && fact.dieNumbers.includes(props.dieNumber),
    );
    if (!thrown || !roller || !preferences.settings().animation || LESS_MOTION.matches) return;
    // Two animations of one transform cannot be left to the compositor, and would restyle every frame.
    rolling?.cancel();
    rolling = roll(page, roller, props.dieNumber);
  });

  return (
    <button
      type="button"
      class="die"
      classList={{
        blank: face() === 0 && screen.status() !== 'idle',
        next: isNext(),
        advised: isAdvised(),
      }}
      title={isChangeable() ? text().play.changeDie : undefined}
      data-stop="row"
      data-die={props.dieNumber}
      data-face={face()}
      aria-pressed={marked() !== tapKeeps()}
      data-taps={tapKeeps() ? 'keep' : 'throw'}
      aria-disabled={!canMark(page) && !isChangeable()}
      onPointerDown={({ button, pointerId }) => (pointer = button === 0 ? pointerId : undefined)}
      onPointerUp={onPointerUp}
      onPointerLeave={() => (pointer = undefined)}
      // A click with no pointer behind it comes from the keyboard, a gamepad or a screen reader.
      onClick={({ detail }) => detail === 0 && tapDie(page, props.dieNumber)}
    >
      <span class="roller" ref={(element) => (roller = element)}>
        {/* Before a game the dice show their own numbers, as on the Timex. */}
        <Cube dieNumber={props.dieNumber} face={face()} showsNumber={screen.status() === 'idle'} />
        <Show when={isAdvised()}>
          <span
            class="advice"
            role="img"
            aria-label={text().hint.forThisDie[tapKeeps() ? 'keep' : 'throw']}
          >
            <Icon name={tapKeeps() ? 'keep' : 'throwAgain'} />
          </span>
        </Show>
        <span class="lock">
          <Icon name="lock" />
        </span>
      </span>
      <span class="fate" data-fate={throwable() ? (marked() ? 'throw' : 'keep') : 'none'}>
        <kbd aria-hidden="true">{props.dieNumber}</kbd>
        <For each={['keep', 'throw'] as const}>
          {(fate) => <span class={fate}>{text().play.fates[fate]}</span>}
        </For>
      </span>
    </button>
  );
}

export function Tray(): JSX.Element {
  const page = usePage();
  const { text, preferences, screen } = page;
  const celebration = createMemo(() => celebrationOf(page));
  const colours = createMemo(() => preferences.coloursFor(screen.setup().seats));
  return (
    <div
      class="tray"
      classList={{
        idle: screen.status() === 'idle',
        blank: DIE_NUMBERS.every((dieNumber) => faceAt(page, dieNumber) === UNTHROWN),
      }}
      data-celebration={celebration()?.kind}
      data-colour={colours().length > 1 ? colours()[screen.board().game?.seat ?? -1] : undefined}
      role="group"
      aria-label={text().play.dice}
      data-faces={preferences.settings().faces}
    >
      <div class="dice">
        <For each={DIE_NUMBERS}>{(dieNumber) => <Die dieNumber={dieNumber} />}</For>
      </div>
      <Ribbon celebration={celebration()} />
    </div>
  );
}
