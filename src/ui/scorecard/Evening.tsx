import { createMemo, For, Show, type JSX } from 'solid-js';
import { eveningOf } from '../../match/evening.ts';
import { usePage } from '../context.ts';
import { recordsOf } from '../records/records.ts';
import './evening.css';

/** The games won and the points so far, once the same people have played again. */
export function Evening(props: { readonly gameId: string }): JSX.Element {
  const page = usePage();
  const { text } = page;
  const evening = createMemo(() => eveningOf(recordsOf(page).all(), props.gameId));
  return (
    <Show when={evening()}>
      {(soFar) => (
        <table class="evening">
          <thead>
            <tr>
              <th scope="col">{text().standings.evening.games(soFar().games)}</th>
              <th scope="col">{text().standings.evening.wins}</th>
              <th scope="col">{text().standings.evening.points}</th>
            </tr>
          </thead>
          <tbody>
            <For each={soFar().players}>
              {({ name, wins, points }) => (
                <tr>
                  <th scope="row">{text().players.name(name)}</th>
                  <td>{wins}</td>
                  <td>{points}</td>
                </tr>
              )}
            </For>
          </tbody>
        </table>
      )}
    </Show>
  );
}
