import { For, Show, type JSX } from 'solid-js';
import { plainNumber } from '../../hp41/numberText.ts';
import { dailyDate } from '../../match/daily.ts';
import { wasDealtBefore } from '../../match/eligibility.ts';
import type { Game } from '../../match/game.ts';
import { recordOf } from '../../match/records.ts';
import { standings } from '../../match/turns.ts';
import { dailyResult } from '../../text/daily.ts';
import { usePage } from '../context.ts';
import { verdictOn } from '../records/verdicts.ts';
import { Button } from '../widgets/Button.tsx';
import { CopyButton } from '../widgets/CopyButton.tsx';

export function FinalStandings(): JSX.Element {
  const page = usePage();
  const { text, dialogs, session, screen } = page;
  /** What holds for every seat is said once. */
  const sharedVerdict = (game: Game): string => {
    const [first = '', ...others] = standings(game).map((standing) =>
      verdictOn(page, game, standing),
    );
    return others.length > 0 && others.every((other) => other === first) ? first : '';
  };
  return (
    <Show when={screen.status() === 'over' && screen.allows().gameFeatures && session.desk().game}>
      {(game) => (
        <div class="panel stack result">
          <h2>
            {text().standings.title(game().players.length)}
            <small>
              {text().standings.dealtFrom(plainNumber(game().log.seed), game().setup.dice)}
            </small>
          </h2>
          <ol class="stack">
            <For each={standings(game())}>
              {(standing) => (
                <li>
                  <span class="rank">{game().players.length > 1 && `${standing.rank}.`}</span>
                  <span>
                    {text().players.name(standing.name)}
                    <small>{!sharedVerdict(game()) && verdictOn(page, game(), standing)}</small>
                  </span>
                  <b>{standing.score}</b>
                </li>
              )}
            </For>
          </ol>
          <Show when={sharedVerdict(game())}>{(verdict) => <small>{verdict()}</small>}</Show>
          <div class="row">
            <Button onClick={() => dialogs.open('games')}>{text().standings.share}</Button>
            <Show when={dailyDate(game().log) && !game().players.some(wasDealtBefore)}>
              <CopyButton content={dailyResult(recordOf(game(), 0), text())}>
                {text().daily.copy}
              </CopyButton>
            </Show>
          </div>
        </div>
      )}
    </Show>
  );
}
