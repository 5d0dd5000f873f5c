import { createMemo, For, Index, Show, type JSX } from 'solid-js';
import { EMPTY_CARD, extraBonus, placements, total } from '../../game/card.ts';
import { upperTotal, type Card } from '../../game/card.ts';
import { isUpper, type Box, type Placement, type Rules } from '../../game/rules.ts';
import { letterOf } from '../../yams/letters.ts';
import { chooseBox } from '../state/actions.ts';
import { derived } from '../state/derived.ts';
import { dialogIsOpen } from '../state/dialogs.ts';
import { settings } from '../state/settings.ts';
import { isMyMove, position, setup, shown, status } from '../state/view.ts';
import './scorecard.css';

const rules = derived(() => setup().rules);

/** The seat whose turn it is, or -1. */
const turn = derived(() => (position() ? (shown().game?.seat ?? -1) : -1));

const players = derived(() => shown().game?.players);
const lastFilled = derived(() => shown().game?.lastFilled);

const cards = derived(() =>
  setup().seats.map(
    (_, seat): Card => (seat === turn() ? position()?.card : players()?.[seat]?.card) ?? EMPTY_CARD,
  ),
);

const offers = derived((): readonly Placement[] => {
  const now = position();
  return now && status() === 'running' ? placements(rules(), now.card, now.dice) : [];
});

/** Its text changes in a box of a fixed size, which spares the browser laying out the table. */
function Cell(props: { readonly text: string | number; readonly kind?: string }): JSX.Element {
  return (
    <td>
      <div>
        <span class={props.kind}>{String(props.text)}</span>
      </div>
    </td>
  );
}

function BoxRow(props: { readonly box: Box }): JSX.Element {
  const offer = createMemo(() => offers().find(({ box }) => box === props.box)?.points);
  const preview = createMemo(() => (settings().preview ? offer() : undefined));
  const usable = createMemo(() => isMyMove() && offer() !== undefined && !dialogIsOpen());
  return (
    <tr classList={{ open: usable() }}>
      <th scope="row">
        <button
          type="button"
          data-stop="column"
          data-box={props.box.id}
          title={props.box.summary}
          aria-description={preview() === undefined ? undefined : `would score ${preview()}`}
          aria-disabled={!usable()}
          onClick={() => usable() && chooseBox(props.box)}
        >
          <kbd>{letterOf(props.box, setup().letters)}</kbd> {props.box.name}
        </button>
      </th>
      <Index each={cards()}>
        {(card, seat) => {
          const score = createMemo(() => card().scores[props.box.id]);
          const offered = (): number | undefined => (seat === turn() ? preview() : undefined);
          const tookLast = (): boolean =>
            lastFilled()?.seat === seat && lastFilled()?.box === props.box.id;
          const kind = (): string => {
            if (score() === undefined) return offered() ? 'offer' : 'offer nothing';
            return tookLast() ? 'score last' : 'score';
          };
          return (
            <Cell
              kind={kind()}
              text={score() ?? (offered() === undefined ? '' : `+${offered()}`)}
            />
          );
        }}
      </Index>
    </tr>
  );
}

function SumRow(props: {
  readonly class: string;
  readonly name: string;
  readonly of: (rules: Rules, card: Card) => number;
}): JSX.Element {
  return (
    <tr class={props.class}>
      <th scope="row">{props.name}</th>
      <Index each={cards()}>{(card) => <Cell text={props.of(rules(), card())} />}</Index>
    </tr>
  );
}

function BonusRow(): JSX.Element {
  const bonus = (): Rules['bonus'] => rules().bonus;
  return (
    <tr class="bonus">
      <th scope="row">
        Bonus <small>{`${bonus().points} at ${bonus().from}`}</small>
      </th>
      <Index each={cards()}>
        {(card) => {
          const upper = createMemo(() => upperTotal(card()));
          const earned = (): boolean => upper() >= bonus().from;
          return (
            <td>
              <div>
                <span classList={{ score: earned() }}>
                  {earned() ? `${bonus().points}` : `${upper()}/${bonus().from}`}
                </span>
                <progress aria-label="Progress to the bonus" value={upper()} max={bonus().from} />
              </div>
            </td>
          );
        }}
      </Index>
    </tr>
  );
}

export function Scorecard(): JSX.Element {
  return (
    <table
      class="scorecard"
      classList={{
        choosing: position()?.throwsLeft === 0,
        solo: cards().length === 1,
        crowded: cards().length > 3,
      }}
    >
      <thead>
        <tr>
          <th scope="col">{rules().name}</th>
          <Index each={setup().seats}>
            {(seat, index) => (
              <th scope="col" title={seat().name}>
                <span aria-current={index === turn()}>{seat().name}</span>
              </th>
            )}
          </Index>
        </tr>
      </thead>
      <tbody>
        <For each={rules().boxes.filter(isUpper)}>{(box) => <BoxRow box={box} />}</For>
        <BonusRow />
      </tbody>
      <tbody>
        <For each={rules().boxes.filter((box) => !isUpper(box))}>
          {(box) => <BoxRow box={box} />}
        </For>
        <Show when={rules().extra}>
          <SumRow class="bonus" name="Extra bonus" of={extraBonus} />
        </Show>
        <SumRow class="total" name="Total" of={total} />
      </tbody>
    </table>
  );
}
