/** A rule set on paper: blank, or with the cards of a game. */
import { For, Show, type JSX } from 'solid-js';
import type { Card } from '../../game/card.ts';
import type { Box, Rules } from '../../game/rules.ts';
import { MOST_SEATS } from '../../match/game.ts';
import type { Dictionary } from '../../text/english.ts';
import { usePage } from '../context.ts';
import { halvesOf, isSum, SUMS, type Row } from './rows.ts';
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

/** What a row asks and pays, since paper has no help to open. */
function noteOn(row: Row, rules: Rules, text: Dictionary): string | undefined {
  if (!isSum(row)) return text.rules.boxSummary(row, rules);
  if (row === 'bonus') return text.help.aboutBonus(rules.bonus);
  return row === 'extraBonus' ? text.help.aboutExtraBonus(rules.extra?.points ?? 0) : undefined;
}

const pointsIn = (row: Row, rules: Rules, card: Card): number | undefined =>
  isSum(row) ? SUMS[row](rules, card) : card.scores[row.id];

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
          <For each={[...halvesOf(props.rules).flat(), 'total' as const]}>
            {(row) => (
              <tr classList={{ 'sum-row': !noteOn(row, props.rules, text()) }}>
                <th scope="row">
                  {isSum(row) ? text().scorecard[row] : text().rules.boxName(row)}{' '}
                  <small>{noteOn(row, props.rules, text())}</small>
                </th>
                <For each={columns()}>
                  {({ card, actionOn }) => (
                    <td>
                      <Entry action={isSum(row) ? undefined : actionOn?.(row)}>
                        {card && pointsIn(row, props.rules, card)}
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
