import type { JSX } from 'solid-js';
import { UNNAMED_PERSON } from '../../match/game.ts';
import { usePage } from '../context.ts';
import { columnsOf } from './columns.ts';
import './fittedName.css';

/** A player's whole name where it fits, and else a short form that fittedName.css puts in its place. */
export function FittedName(props: { readonly seat: number }): JSX.Element {
  const page = usePage();
  const { players, shortForms } = columnsOf(page);
  const form = (at: number): string | undefined => shortForms()[props.seat]?.[at];
  return (
    <span class="fitted-name">
      <span
        aria-hidden="true"
        data-shortest={form(0)}
        data-shorter={form(1)}
        data-short={form(2)}
      />
      <span>{page.text().players.withLevel(players()[props.seat] ?? UNNAMED_PERSON)}</span>
    </span>
  );
}
