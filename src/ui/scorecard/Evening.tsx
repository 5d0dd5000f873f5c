import { createMemo, For, Show, type JSX } from 'solid-js';
import { eveningOf } from '../../match/evening.ts';
import type { Game, PlayerName } from '../../match/game.ts';
import { isCalled } from '../../match/names.ts';
import { usePage } from '../context.ts';
import { recordsOf } from '../records/records.ts';
import { columnsOf } from './columns.ts';
import { FittedName } from './FittedName.tsx';
import './evening.css';

/** The games won and the points so far, once the same people have played again. */
export function Evening(props: { readonly game: Game }): JSX.Element {
  const page = usePage();
  const { text } = page;
  const evening = createMemo(() => eveningOf(recordsOf(page).all(), props.game.id));
  const seatOf = (name: PlayerName): number => props.game.setup.seats.findIndex(isCalled(name));
  return (
    <Show when={evening()}>
      {(soFar) => (
        <table class="evening">
          <thead>
            <tr>
              <th scope="col">{text().standings.evening.games(soFar().games)}</th>
              <For each={soFar().players}>
                {({ name }) => (
                  <th scope="col" data-colour={columnsOf(page).colours()[seatOf(name)]}>
                    <FittedName seat={seatOf(name)} />
                  </th>
                )}
              </For>
            </tr>
          </thead>
          <tbody>
            <For each={['wins', 'points'] as const}>
              {(figure) => (
                <tr>
                  <th scope="row">{text().standings.evening[figure]}</th>
                  <For each={soFar().players}>{(player) => <td>{player[figure]}</td>}</For>
                </tr>
              )}
            </For>
          </tbody>
        </table>
      )}
    </Show>
  );
}
