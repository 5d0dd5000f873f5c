import { createMemo, For, Index, Show, type JSX } from 'solid-js';
import { openBoxes, upperBonus, upperTotal, voidedIn, type Card } from '../../game/card.ts';
import { DICE_COUNT, sum } from '../../game/dice.ts';
import { boxById, isUpper, type Box, type BoxId, type Rules } from '../../game/rules.ts';
import { nameAt } from '../../match/game.ts';
import type { Dictionary } from '../../text/english.ts';
import { letterOf } from '../../yams/letters.ts';
import { hintOf } from '../coach/hint.ts';
import { usePage } from '../context.ts';
import { halvesOf, isSum, SUMS, type Row, type Sum } from '../rules/rows.ts';
import { asksForFaces, chooseBox } from '../turn/turn.ts';
import { createCardView, type CardView, type Offer } from './cardView.ts';
import { pickedCellOf } from './pickedCell.ts';
import { FittedName } from './FittedName.tsx';
import './scorecard.css';
import './phoneCard.css';

/**
 * With more boxes than this, the lower half is the longer, and a phone puts the total under the
 * upper.
 */
const USUAL_BOXES = 13;
/** With more columns than this, the names of the boxes get less width. */
const MOST_ROOMY_COLUMNS = 3;

/** Its text changes in a box of a fixed size, which spares the browser laying out the table. */
function Cell(props: {
  readonly view: CardView;
  readonly seat: number;
  /** A box whose entry a tap on this cell corrects. */
  readonly corrects?: Box;
  readonly children: JSX.Element;
}): JSX.Element {
  const page = usePage();
  const { text, screen } = page;
  return (
    <td
      data-colour={props.view.colours()[props.seat]}
      classList={{
        up: props.seat === props.view.shownSeat(),
        correctable: Boolean(props.corrects),
      }}
    >
      <div>{props.children}</div>
      <Show when={props.corrects}>
        {(box) => (
          <button
            type="button"
            title={text().scorecard.correctEntry(nameAt(screen.setup(), props.seat), box())}
            onClick={() => pickedCellOf(page).pick(props.seat, box())}
          />
        )}
      </Show>
    </td>
  );
}

function offerKind(offer?: Offer): string {
  if (offer?.voids) return 'offer loss';
  return offer?.points ? 'offer' : 'offer nothing';
}

/** What a box would add to the total. That is negative if Plus voids a higher Minus. */
function offerText(offer?: Offer): string {
  if (!offer) return '';
  const net = offer.points - offer.voids;
  return net < 0 ? `−${-net}` : `+${net}`;
}

/** The rule that ties Plus to Minus, with the other's score once it has one. */
function pairRule(rules: Rules, card: Card, box: Box, text: Dictionary): string | undefined {
  const { pair } = rules;
  if (!pair || card.scores[box.id] !== undefined) return undefined;
  const other = (id: BoxId): string =>
    String(card.scores[id] || text.rules.boxName(boxById(rules, id)));
  if (box.id === pair.low) return text.scorecard.mustBeBelow(other(pair.high));
  return box.id === pair.high ? text.scorecard.shouldBeAbove(other(pair.low)) : undefined;
}

function BoxRow(props: { readonly view: CardView; readonly box: Box }): JSX.Element {
  const page = usePage();
  const { text, dialogs, screen } = page;
  const { canCorrect, pick } = pickedCellOf(page);
  const preview = createMemo(() => props.view.previewOf(props.box));
  const usable = createMemo(() => props.view.canChoose(props.box));
  const rule = createMemo(() => pairRule(props.view.rules(), props.view.card(), props.box, text()));
  const isFilled = (): boolean => props.view.card().scores[props.box.id] !== undefined;
  const description = (offer?: Offer): string | undefined =>
    offer && text().scorecard.wouldScore(offer.points, voidedIn(props.view.rules(), offer.voids));
  function onClick(): void {
    const seat = props.view.shownSeat();
    if (isFilled() && canCorrect(seat) && !dialogs.anyIsOpen()) pick(seat, props.box);
    else chooseBox(page, props.box);
  }

  return (
    <tr
      classList={{
        open: usable(),
        filled: isFilled(),
        made: props.view.made() === props.box,
        asked: props.view.asked() === props.box.id,
        advised: hintOf(page).advised()?.box === props.box.id,
      }}
    >
      <th scope="row">
        <button
          type="button"
          data-stop="column"
          data-box={props.box.id}
          title={text().rules.boxSummary(props.box, props.view.rules())}
          aria-description={description(preview())}
          aria-disabled={!usable()}
          onClick={onClick}
        >
          <kbd>{letterOf(props.box, screen.setup().letters)}</kbd>{' '}
          <span class="box-name">
            <span>{text().rules.boxName(props.box)}</span>
            <Show when={rule()}>
              <small aria-hidden="true">{rule()}</small>
            </Show>
          </span>
        </button>
      </th>
      <Index each={props.view.cards()}>
        {(card, seat) => {
          const score = createMemo(() => card().scores[props.box.id]);
          const offered = (): Offer | undefined =>
            seat === props.view.turn() ? preview() : undefined;
          const kind = (): string => {
            if (score() === undefined) return offerKind(offered());
            return props.view.wasFilledLast(props.box, seat) ? 'score last' : 'score';
          };
          return (
            <Cell
              view={props.view}
              seat={seat}
              corrects={score() !== undefined && canCorrect(seat) ? props.box : undefined}
            >
              <span class={kind()} data-if-last={text().scorecard.lastTaken}>
                {String(score() ?? offerText(offered()))}
              </span>
            </Cell>
          );
        }}
      </Index>
    </tr>
  );
}

function SumRow(props: { readonly view: CardView; readonly sum: Sum }): JSX.Element {
  const { text } = usePage();
  const offered = (): number => (props.sum === 'extraBonus' ? props.view.extraOffered() : 0);
  return (
    <tr
      classList={{
        total: props.sum === 'total',
        subtotal: props.sum !== 'total',
        half: props.sum === 'upperTotal' || props.sum === 'lowerTotal',
      }}
    >
      <th scope="row">{text().scorecard[props.sum]}</th>
      <Index each={props.view.cards()}>
        {(card, seat) => (
          <Cell view={props.view} seat={seat}>
            <Show
              when={offered() > 0 && seat === props.view.turn()}
              fallback={<span>{String(SUMS[props.sum](props.view.rules(), card()))}</span>}
            >
              <span class="offer">+{offered()}</span>
            </Show>
          </Cell>
        )}
      </Index>
    </tr>
  );
}

/** Where a card stands with the bonus. */
function bonusStatus(rules: Rules, card: Card, { scorecard: say }: Dictionary): string {
  const needed = rules.bonus.from - upperTotal(card);
  const faces = openBoxes(rules, card).map(({ face = 0 }) => face);
  if (needed <= 0) return say.bonusEarned;
  return needed > DICE_COUNT * sum(faces)
    ? say.bonusMissed
    : say.bonusNeeds(needed, upperTotal(card) > 0);
}

function BonusRow(props: { readonly view: CardView }): JSX.Element {
  const { text } = usePage();
  const bonus = (): Rules['bonus'] => props.view.rules().bonus;
  return (
    <tr class="subtotal bonus">
      <th scope="row">
        {text().scorecard.bonusOf(bonus())}{' '}
        <small>{bonusStatus(props.view.rules(), props.view.card(), text())}</small>
      </th>
      <Index each={props.view.cards()}>
        {(card, seat) => (
          <Cell view={props.view} seat={seat}>
            <Show
              when={upperTotal(card()) < bonus().from}
              fallback={<span class="earned">{upperBonus(props.view.rules(), card())}</span>}
            >
              <Show
                when={openBoxes(props.view.rules(), card()).some(isUpper)}
                fallback={<span>0</span>}
              >
                <progress
                  aria-label={text().scorecard.bonusProgress}
                  value={upperTotal(card())}
                  max={bonus().from}
                />
              </Show>
            </Show>
          </Cell>
        )}
      </Index>
    </tr>
  );
}

function Heads(props: { readonly view: CardView }): JSX.Element {
  const page = usePage();
  const { text, screen } = page;
  const { canRename, pick } = pickedCellOf(page);
  return (
    <tr>
      <th scope="col">{text().rules.name(props.view.rules())}</th>
      <Index each={props.view.players()}>
        {(player, seat) => (
          <th
            scope="col"
            data-colour={props.view.colours()[seat]}
            title={text().players.withLevel(player())}
          >
            <span aria-current={seat === props.view.turn()}>
              <FittedName seat={seat} />
            </span>
            <Show when={canRename() && seat < screen.setup().seats.length}>
              <button
                type="button"
                title={text().scorecard.renameSeat(player().name)}
                onClick={() => pick(seat)}
              />
            </Show>
          </th>
        )}
      </Index>
    </tr>
  );
}

export function Scorecard(): JSX.Element {
  const page = usePage();
  const view = createCardView(page);
  const { rules, cards } = view;
  function draw(row: Row): JSX.Element {
    if (!isSum(row)) return <BoxRow view={view} box={row} />;
    return row === 'bonus' ? <BonusRow view={view} /> : <SumRow view={view} sum={row} />;
  }
  return (
    <table
      class="scorecard"
      classList={{
        choosing: page.screen.position()?.throwsLeft === 0 && !asksForFaces(page),
        solo: cards().length === 1,
        several: cards().length > 2,
        crowded: cards().length > MOST_ROOMY_COLUMNS,
        long: rules().boxes.length > USUAL_BOXES,
      }}
    >
      <thead>
        <Heads view={view} />
      </thead>
      <Index each={halvesOf(rules())}>
        {(rows) => (
          <tbody>
            <For each={rows()}>{draw}</For>
          </tbody>
        )}
      </Index>
      <tfoot>{draw('total')}</tfoot>
    </table>
  );
}
