import { createMemo, For, Show, type JSX } from 'solid-js';
import { DIE_NUMBERS } from '../../game/dice.ts';
import { firstBlank } from '../../yams/entering.ts';
import { hintOf } from '../coach/hint.ts';
import { usePage, type Page } from '../context.ts';
import { Cube } from '../widgets/Die.tsx';
import { Icon } from '../widgets/Icon.tsx';
import { celebrationOf, type Celebration } from './celebrations.ts';
import { canChangeDice, tapDie } from './realDice.ts';
import { diceToThrow, tapsToKeep } from './tapToKeep.ts';
import { canMark, faceAt, hasThrowsLeft, throwsByHand } from './turn.ts';
import './tray.css';
import './celebration.css';

/** A ribbon over the dice, and a burst of sparks where motion is welcome. */
const SPARKS = Array.from({ length: 18 }, (_, index) => index);

function Ribbon(props: { readonly celebration: Celebration | undefined }): JSX.Element {
  const words = createMemo(() => props.celebration?.words);
  return (
    <div class="celebration" role="status" data-celebration={props.celebration?.kind}>
      <Show when={words()} keyed>
        {(said) => (
          <>
            <For each={SPARKS}>
              {(spark) => <i data-seat={spark % 6} style={{ '--spark': spark }} />}
            </For>
            <p>{said}</p>
          </>
        )}
      </Show>
    </div>
  );
}

const ROLL_MS = 480;

function roll({ settings, paced }: Page['preferences'], die: HTMLElement, dieNumber: number): void {
  if (!settings().animation || matchMedia('(prefers-reduced-motion: reduce)').matches) return;
  const turn = dieNumber % 2 ? 1 : -1;
  // Two animations of one transform cannot be left to the compositor, and would restyle every frame.
  die.getAnimations().forEach((earlier) => earlier.cancel());
  die.animate(
    {
      transform: [
        `rotate(${turn * 360}deg)`,
        `translateY(-20%) rotate(${turn * 150}deg) scale(.8)`,
        `rotate(${turn * -10}deg)`,
        'none',
      ],
    },
    { duration: paced(ROLL_MS + dieNumber * 25), easing: 'ease-out' },
  );
}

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
  const isAdvised = createMemo(() => hintOf(page).advised()?.dice.includes(props.dieNumber));

  let roller: HTMLElement | undefined;
  /** The pointer that went down on this die. */
  let pointer: number | undefined;

  // Two fingers at once make no click, so the die goes by the pointer's own events.
  function onPointerUp({ pointerId }: PointerEvent): void {
    if (pointerId === pointer) tapDie(page, props.dieNumber);
    pointer = undefined;
  }
  cues.afterCues(({ facts }) => {
    const thrown = facts.some(
      (fact) => fact.kind === 'thrown' && fact.dieNumbers.includes(props.dieNumber),
    );
    if (thrown && roller) roll(preferences, roller, props.dieNumber);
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
      aria-pressed={tapsToKeep(page) ? !marked() : marked()}
      data-taps={tapsToKeep(page) ? 'keep' : 'throw'}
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
      </span>
      <Show when={isAdvised()}>
        <span class="advice" role="img" aria-label={text().hint.throwThisDie}>
          <Icon name="throwAgain" />
        </span>
      </Show>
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
  return (
    <div
      class="tray"
      classList={{
        idle: screen.status() === 'idle',
        lively: preferences.settings().animation,
        yams: celebration()?.kind === 'yams',
      }}
      data-seat={screen.setup().seats.length > 1 ? screen.board().game?.seat : undefined}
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
