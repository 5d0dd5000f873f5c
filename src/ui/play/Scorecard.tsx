import { createMemo, For, Index, Show, type JSX } from 'solid-js';
import { extraBonus, total, upperTotal, type Card } from '../../game/card.ts';
import { isUpper, type Box, type Rules } from '../../game/rules.ts';
import { letterOf } from '../../yams/letters.ts';
import { createScoresheet, type Offer, type Scoresheet } from '../features/scoresheet.ts';
import { usePage } from '../widgets/context.ts';
import './scorecard.css';

/** Its text changes in a box of a fixed size, which spares the browser laying out the table. */
function Cell(props: { readonly text: string | number; readonly kind?: string }): JSX.Element {
  const { text } = usePage();
  return (
    <td>
      <div>
        <span class={props.kind} data-if-last={text().scorecard.lastTaken}>
          {String(props.text)}
        </span>
      </div>
    </td>
  );
}

function offerKind(offer?: Offer): string {
  if (offer?.voids) return 'offer loss';
  return offer?.points ? 'offer' : 'offer nothing';
}

/** What it would do to the total, which falls if Plus voids a higher Minus. */
function offerText(offer?: Offer): string {
  if (!offer) return '';
  const net = offer.points - offer.voids;
  return net < 0 ? `−${-net}` : `+${net}`;
}

function BoxRow(props: { readonly sheet: Scoresheet; readonly box: Box }): JSX.Element {
  const { text, view, actions } = usePage();
  const preview = createMemo(() => props.sheet.previewOf(props.box));
  const usable = createMemo(() => props.sheet.canChoose(props.box));
  const description = (offer?: Offer): string | undefined =>
    offer && text().scorecard.wouldScore(offer.points, offer.voids);
  return (
    <tr classList={{ open: usable() }}>
      <th scope="row">
        <button
          type="button"
          data-stop="column"
          data-box={props.box.id}
          title={text().rules.boxSummary(props.box)}
          aria-description={description(preview())}
          aria-disabled={!usable()}
          onClick={() => actions.chooseBox(props.box)}
        >
          <kbd>{letterOf(props.box, view.setup().letters)}</kbd> {text().rules.boxName(props.box)}
        </button>
      </th>
      <Index each={props.sheet.cards()}>
        {(card, seat) => {
          const score = createMemo(() => card().scores[props.box.id]);
          const offered = (): Offer | undefined =>
            seat === props.sheet.turn() ? preview() : undefined;
          const kind = (): string => {
            if (score() === undefined) return offerKind(offered());
            return props.sheet.wasFilledLast(props.box, seat) ? 'score last' : 'score';
          };
          return <Cell kind={kind()} text={score() ?? offerText(offered())} />;
        }}
      </Index>
    </tr>
  );
}

function SumRow(props: {
  readonly sheet: Scoresheet;
  readonly class: string;
  readonly name: string;
  readonly of: (rules: Rules, card: Card) => number;
}): JSX.Element {
  return (
    <tr class={props.class}>
      <th scope="row">{props.name}</th>
      <Index each={props.sheet.cards()}>
        {(card) => <Cell text={props.of(props.sheet.rules(), card())} />}
      </Index>
    </tr>
  );
}

function BonusRow(props: { readonly sheet: Scoresheet }): JSX.Element {
  const { text } = usePage();
  const bonus = (): Rules['bonus'] => props.sheet.rules().bonus;
  return (
    <tr class="bonus">
      <th scope="row">
        {text().scorecard.bonus}{' '}
        <small>{text().scorecard.bonusTerms(bonus().points, bonus().from)}</small>
      </th>
      <Index each={props.sheet.cards()}>
        {(card) => {
          const upper = createMemo(() => upperTotal(card()));
          const earned = (): boolean => upper() >= bonus().from;
          return (
            <td>
              <div>
                <span classList={{ score: earned() }}>
                  {earned() ? `${bonus().points}` : `${upper()}/${bonus().from}`}
                </span>
                <progress
                  aria-label={text().scorecard.bonusProgress}
                  value={upper()}
                  max={bonus().from}
                />
              </div>
            </td>
          );
        }}
      </Index>
    </tr>
  );
}

export function Scorecard(): JSX.Element {
  const page = usePage();
  const { text, view } = page;
  const sheet = createScoresheet(page);
  const { rules, cards, turn } = sheet;
  return (
    <table
      class="scorecard"
      classList={{
        choosing: view.position()?.throwsLeft === 0,
        solo: cards().length === 1,
        crowded: cards().length > 3,
      }}
    >
      <thead>
        <tr>
          <th scope="col">{text().rules.name(rules())}</th>
          <Index each={view.setup().seats}>
            {(seat, index) => (
              <th scope="col" title={text().settings.seats.name(seat().name)}>
                <span aria-current={index === turn()}>
                  {text().settings.seats.name(seat().name)}
                </span>
              </th>
            )}
          </Index>
        </tr>
      </thead>
      <tbody>
        <For each={rules().boxes.filter(isUpper)}>
          {(box) => <BoxRow sheet={sheet} box={box} />}
        </For>
        <BonusRow sheet={sheet} />
      </tbody>
      <tbody>
        <For each={rules().boxes.filter((box) => !isUpper(box))}>
          {(box) => <BoxRow sheet={sheet} box={box} />}
        </For>
        <Show when={rules().extra}>
          <SumRow sheet={sheet} class="bonus" name={text().scorecard.extraBonus} of={extraBonus} />
        </Show>
        <SumRow sheet={sheet} class="total" name={text().scorecard.total} of={total} />
      </tbody>
    </table>
  );
}
