/** Who plays and how they stand, for a screen on which the card may be out of view. */
import { createMemo, Index, Match, Switch, type JSX } from 'solid-js';
import { total } from '../../game/card.ts';
import { boxById } from '../../game/rules.ts';
import { inProgress } from '../../match/desk.ts';
import { usePage } from '../context.ts';
import { rivalOf } from '../games/rival.ts';
import { columnsOf } from './columns.ts';
import { FittedName } from './FittedName.tsx';
import './rivalsTurn.css';

/** What the rival made of the turn just played, and who is ahead. */
function RivalsTurn(props: { readonly name: string; readonly lead: number }): JSX.Element {
  const page = usePage();
  const { text, screen } = page;
  const rival = rivalOf(page);
  function words(): string {
    const [say, id] = [text().standings, rival.lastBox()];
    if (!id) return say.rivalWaits(props.name);
    const box = boxById(screen.setup().rules, id);
    return say.rivalScored(props.name, rival.card().scores[id] ?? 0, box, props.lead);
  }
  return (
    <p class="rivals-turn" role="status">
      {words()}
    </p>
  );
}

function Totals(props: { readonly totals: readonly number[] }): JSX.Element {
  const page = usePage();
  const { text, dialogs, screen } = page;
  const seatUp = createMemo(() => screen.board().game?.seat);
  return (
    <button
      type="button"
      class="seats"
      title={text().menu.scores}
      onClick={() => dialogs.open('scores')}
    >
      <Index each={props.totals}>
        {(points, seat) => (
          <span data-colour={columnsOf(page).colours()[seat]} classList={{ up: seat === seatUp() }}>
            <FittedName seat={seat} /> <b>{points()}</b>{' '}
          </span>
        )}
      </Index>
    </button>
  );
}

export function Seats(): JSX.Element {
  const page = usePage();
  const { text, screen } = page;
  const { cards } = columnsOf(page);
  const totals = createMemo(() => cards().map((card) => total(screen.setup().rules, card)));
  const isUnderWay = createMemo(() => inProgress(screen.board()));
  return (
    <Switch>
      <Match when={isUnderWay() && rivalOf(page).player()?.name}>
        {(name) => (
          <div>
            <Totals totals={totals()} />
            <RivalsTurn name={name()} lead={(totals()[0] ?? 0) - (totals()[1] ?? 0)} />
          </div>
        )}
      </Match>
      <Match when={totals().length > 1 && screen.status() !== 'over'}>
        <Totals totals={totals()} />
      </Match>
      <Match when={isUnderWay()}>
        <p class="running-total">
          {text().scorecard.total} <b>{totals()[0]}</b>
        </p>
      </Match>
    </Switch>
  );
}
