/** The answers to tap when a box's points are asked for: on honour, or for real dice without faces. */
import { createMemo, For, Show, type JSX } from 'solid-js';
import { voidedBy } from '../../game/card.ts';
import { boxById, type Box, type BoxId } from '../../game/rules.ts';
import { machineOf, scratchOf } from '../../match/desk.ts';
import { keysForPoints } from '../../yams/keystrokes.ts';
import { NO, pointsToOffer, YES } from '../../yams/points.ts';
import { usePage } from '../context.ts';
import { Button } from '../widgets/Button.tsx';
import './pointsPad.css';

const MOST_ROWS = 3;
const FEWEST_COLUMNS = 3;

/** No box pays more than 27 different scores, so three rows fit any phone. */
const columnsFor = ({ length }: readonly number[]): number =>
  Math.min(length, Math.max(FEWEST_COLUMNS, Math.ceil(length / MOST_ROWS)));

export function PointsButtons(props: {
  readonly choices: readonly number[];
  /** For a choice that stays pressed. */
  readonly chosen?: number;
  /** Whether these points would void the pair's low box. */
  readonly isLoss?: (points: number) => boolean;
  readonly onPick: (points: number) => void;
}): JSX.Element {
  const { text } = usePage();
  return (
    <div
      class="points-pad"
      role="group"
      aria-label={text().play.points}
      style={{ '--columns': columnsFor(props.choices) }}
    >
      <For each={props.choices}>
        {(points) => (
          <Button
            class={props.isLoss?.(points) ? 'loss' : undefined}
            data-stop="row"
            data-points={points}
            aria-pressed={props.chosen === undefined ? undefined : props.chosen === points}
            onClick={() => props.onPick(points)}
          >
            {points}
          </Button>
        )}
      </For>
    </div>
  );
}

function Points(props: { readonly box: Box }): JSX.Element {
  const { screen } = usePage();
  const choices = createMemo(() => {
    const position = screen.position();
    return position ? pointsToOffer(screen.setup().rules, position, props.box) : [];
  });
  function isLoss(points: number): boolean {
    const card = screen.position()?.card;
    return Boolean(card && voidedBy(screen.setup().rules, card, { box: props.box, points }));
  }
  return (
    <PointsButtons
      choices={choices()}
      isLoss={isLoss}
      onPick={(points) => screen.press(...keysForPoints(machineOf(screen.board()), points))}
    />
  );
}

function FiveAlikeAnswers(): JSX.Element {
  const { text, screen } = usePage();
  return (
    <div class="points-pad yes-or-no">
      <Button data-stop="row" onClick={() => screen.press(NO)}>
        {text().play.fiveAlike.no}
      </Button>
      <Button data-stop="row" onClick={() => screen.press(YES)}>
        {text().play.fiveAlike.yes}
      </Button>
    </div>
  );
}

export function PointsPad(props: { readonly box: BoxId }): JSX.Element {
  const { screen } = usePage();
  return (
    <Show
      when={scratchOf(screen.board()).question?.kind === 'points'}
      fallback={<FiveAlikeAnswers />}
    >
      <Points box={boxById(screen.setup().rules, props.box)} />
    </Show>
  );
}
