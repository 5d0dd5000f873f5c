import { createMemo, type JSX } from 'solid-js';
import { UNNAMED_PERSON } from '../../match/game.ts';
import type { Dictionary } from '../../text/english.ts';
import { usePage } from '../context.ts';
import { columnsOf } from './columns.ts';
import { shortNames } from './shortNames.ts';
import './fittedName.css';

/** A player's whole name where it fits, and else the short form that fittedName.css puts in its place. */
export function FittedName(props: { readonly seat: number }): JSX.Element {
  const page = usePage();
  const { players } = columnsOf(page);
  const words = (): Dictionary['players'] => page.text().players;
  const names = createMemo(() => players().map(({ name }) => name ?? words().unnamed));
  return (
    <span class="fitted-name">
      <span aria-hidden="true" data-short={shortNames(names())[props.seat]} />
      <span>{words().withLevel(players()[props.seat] ?? UNNAMED_PERSON)}</span>
    </span>
  );
}
