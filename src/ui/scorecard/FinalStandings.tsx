import { createMemo, For, Show, type JSX } from 'solid-js';
import type { Game } from '../../match/game.ts';
import { tallyAgainst } from '../../match/records.ts';
import { standings, type Standing } from '../../match/turns.ts';
import type { Dictionary } from '../../text/english.ts';
import { usePage, type Page } from '../context.ts';
import { recordsOf } from '../records/records.ts';
import { verdictOn } from '../records/verdicts.ts';
import { takeBackMove } from '../turn/takeBack.ts';
import { Button } from '../widgets/Button.tsx';

/** For one seat: the computer's level, or a person's tally against each level that they played. */
function aboutSeat(page: Page, { setup }: Game, { seat, name }: Standing): string[] {
  const words = page.text().standings;
  const ownLevel = setup.seats[seat]?.level;
  if (ownLevel) return [words.level(ownLevel)];
  const levels = new Set(setup.seats.flatMap(({ level }) => level ?? []));
  const records = recordsOf(page).all();
  if (records.length === 0) return [];
  return [...levels].map((level) => words.tally(level, tallyAgainst(records, name, level)));
}

function challengeOutcome(game: Game, text: Dictionary): string | undefined {
  const { name = null, score: toBeat = null } = game.setup.challenger ?? {};
  const [own] = standings(game);
  if (!own || toBeat === null) return undefined;
  return text.standings.challenge(name, toBeat, own.score - toBeat);
}

function Standings(props: { readonly game: Game }): JSX.Element {
  const page = usePage();
  const { text, dialogs } = page;
  const ranking = createMemo(() => standings(props.game));

  /** What holds for every seat is said once. */
  const sharedVerdict = createMemo(() => {
    const [first = '', ...others] = ranking().map((it) => verdictOn(page, props.game, it));
    return others.length > 0 && others.every((other) => other === first) ? first : '';
  });
  const remarksOn = (standing: Standing): string[] => [
    ...aboutSeat(page, props.game, standing),
    sharedVerdict() ? '' : verdictOn(page, props.game, standing),
  ];

  return (
    <div class="panel stack result">
      <h2>{text().standings.title(ranking().length)}</h2>
      <ol class="stack">
        <For each={ranking()}>
          {(standing) => (
            <li>
              <span class="rank">{ranking().length > 1 && `${standing.rank}.`}</span>
              <span>
                {text().players.name(standing.name)}
                <small>{remarksOn(standing).join(' ')}</small>
              </span>
              <b>{standing.score}</b>
            </li>
          )}
        </For>
      </ol>
      <Show when={challengeOutcome(props.game, text())}>{(outcome) => <p>{outcome()}</p>}</Show>
      <Show when={sharedVerdict()}>{(verdict) => <small>{verdict()}</small>}</Show>
      <div class="row">
        <Button onClick={() => dialogs.open('review')}>{text().play.review}</Button>
        <Button onClick={() => dialogs.open('share')}>{text().standings.share}</Button>
        <Button onClick={() => dialogs.open('printCard')}>{text().scorecard.print}</Button>
        <Button class="take-back" onClick={() => takeBackMove(page)}>
          {text().play.takeBack}
        </Button>
      </div>
    </div>
  );
}

export function FinalStandings(): JSX.Element {
  const { session, screen } = usePage();
  return (
    <Show when={screen.status() === 'over' && screen.allows().gameFeatures && session.desk().game}>
      {(game) => <Standings game={game()} />}
    </Show>
  );
}
