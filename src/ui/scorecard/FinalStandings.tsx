import { Show, type JSX } from 'solid-js';
import { nameAt, type Game } from '../../match/game.ts';
import { tallyAgainst } from '../../match/records.ts';
import { resultOf } from '../../match/result.ts';
import { sendLabel, sentences } from '../../text/result.ts';
import { createVerdicts } from '../coach/verdicts.ts';
import { usePage, type Page } from '../context.ts';
import { Result } from '../games/Result.tsx';
import { recordsOf } from '../records/records.ts';
import { placingOf } from '../records/remarks.ts';
import { takeBackMove } from '../turn/takeBack.ts';
import { Button } from '../widgets/Button.tsx';
import { Evening } from './Evening.tsx';

/** A person's tally against each level of the computer that sat in the game. */
function talliesOf(page: Page, { setup }: Game, seat: number): string[] {
  const records = recordsOf(page).all();
  if (setup.seats[seat]?.level || records.length === 0) return [];
  return [...new Set(setup.seats.flatMap(({ level }) => level ?? []))].map((level) =>
    page.text().standings.tally(level, tallyAgainst(records, nameAt(setup, seat), level)),
  );
}

function Standings(props: { readonly game: Game }): JSX.Element {
  const page = usePage();
  const { text, dialogs } = page;
  const verdicts = createVerdicts(page, () => resultOf(props.game));
  return (
    <div class="panel stack result">
      <Result
        verdicts={verdicts}
        remarksOn={(seat, hasLost) =>
          sentences(
            ...talliesOf(page, props.game, seat),
            placingOf(page, props.game, seat, hasLost),
          )
        }
      />
      <Evening gameId={props.game.id} />
      <div class="row">
        <Button class="next-step" onClick={() => dialogs.open('review')}>
          {text().play.review}
        </Button>
        <Button onClick={() => dialogs.open('share')}>{sendLabel(props.game.setup, text())}</Button>
        <Button class="quiet take-back" onClick={() => takeBackMove(page)}>
          {text().play.takeBack}
        </Button>
      </div>
    </div>
  );
}

export function FinalStandings(): JSX.Element {
  const { session, screen } = usePage();
  return (
    <Show when={screen.status() === 'over' && screen.showsOwnGame() && session.desk().game}>
      {(game) => <Standings game={game()} />}
    </Show>
  );
}
