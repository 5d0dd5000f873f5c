/** A rule set on paper: blank, or with the cards of a game. */
import { For, Show, type JSX } from 'solid-js';
import {
  extraBonus,
  lowerHalf,
  total,
  upperBonus,
  upperHalf,
  upperTotal,
  type Card,
} from '../../game/card.ts';
import { hasBonus, isLower, isUpper, type Box, type Rules } from '../../game/rules.ts';
import { MOST_SEATS } from '../../match/game.ts';
import type { Dictionary } from '../../text/english.ts';
import { usePage } from '../context.ts';
import './scoreSheet.css';

export interface Action {
  readonly label: string;
  readonly run: () => void;
}

interface Column {
  readonly name?: string;
  readonly card?: Card;
  /** On the screen, what a tap does on the name, which has no box, or on a box's score. */
  readonly actionOn?: (box?: Box) => Action | undefined;
}

const BLANK_COLUMNS: readonly Column[] = Array.from({ length: MOST_SEATS }, () => ({}));

interface Row {
  readonly name: string;
  /** What it asks and pays, since paper has no help to open. */
  readonly note?: string;
  readonly isSum?: boolean;
  readonly box?: Box;
  readonly points: (rules: Rules, card: Card) => number | undefined;
}

function rowsOf(rules: Rules, text: Dictionary): Row[] {
  const { help, scorecard: say } = text;
  const boxRow = (box: Box): Row => ({
    name: text.rules.boxName(box),
    note: text.rules.boxSummary(box, rules),
    box,
    points: (_, { scores }) => scores[box.id],
  });
  const bonusRows: Row[] = [
    { name: say.subtotal, isSum: true, points: (_, card) => upperTotal(card) },
    { name: say.bonus, note: help.aboutBonus(rules.bonus), points: upperBonus },
  ];
  const { extra } = rules;
  return [
    ...rules.boxes.filter(isUpper).map(boxRow),
    ...(hasBonus(rules) ? bonusRows : []),
    { name: say.upperTotal, isSum: true, points: upperHalf },
    ...rules.boxes.filter(isLower).map(boxRow),
    ...(extra
      ? [{ name: say.extraBonus, note: help.aboutExtraBonus(extra.points), points: extraBonus }]
      : []),
    { name: say.lowerTotal, isSum: true, points: lowerHalf },
    { name: say.total, isSum: true, points: total },
  ];
}

function Entry(props: { readonly action?: Action; readonly children: JSX.Element }): JSX.Element {
  return (
    <Show when={props.action} fallback={props.children}>
      {(action) => (
        <button type="button" title={action().label} onClick={() => action().run()}>
          {props.children}
        </button>
      )}
    </Show>
  );
}

export function ScoreSheet(props: {
  readonly rules: Rules;
  /** Without them, there is a blank column for every seat that a game can have. */
  readonly columns?: readonly Column[];
  readonly date?: string;
}): JSX.Element {
  const { text } = usePage();
  const columns = (): readonly Column[] => props.columns ?? BLANK_COLUMNS;
  return (
    <div class="score-sheet">
      <h2>
        {text().rules.name(props.rules)} <small>{props.date}</small>
      </h2>
      <table>
        <thead>
          <tr>
            <th scope="col">{text().progress.player}</th>
            <For each={columns()}>
              {({ name, actionOn }) => (
                <th scope="col">
                  <Entry action={actionOn?.()}>{name}</Entry>
                </th>
              )}
            </For>
          </tr>
        </thead>
        <tbody>
          <For each={rowsOf(props.rules, text())}>
            {({ name, note, isSum, box, points }) => (
              <tr classList={{ 'sum-row': isSum }}>
                <th scope="row">
                  {name} <small>{note}</small>
                </th>
                <For each={columns()}>
                  {({ card, actionOn }) => (
                    <td>
                      <Entry action={box && actionOn?.(box)}>
                        {card && points(props.rules, card)}
                      </Entry>
                    </td>
                  )}
                </For>
              </tr>
            )}
          </For>
        </tbody>
      </table>
      <Show when={props.rules.joker}>
        <p>{text().rules.joker}</p>
      </Show>
    </div>
  );
}
