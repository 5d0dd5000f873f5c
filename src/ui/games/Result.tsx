/** Who won, and how each person played. It serves the end of a game, and a duel that is looked at later. */
import { createMemo, Index, Show, type JSX } from 'solid-js';
import { countsForTally, hadKnownDice, tallyWith, type Duel } from '../../match/duel.ts';
import { friendIn, type Finisher, type GameResult } from '../../match/result.ts';
import {
  aidsInWords,
  headlineOf,
  nameOf,
  sentences,
  verdictsOf,
  whoChoseBetter,
} from '../../text/result.ts';
import type { Verdicts } from '../coach/verdicts.ts';
import { usePage } from '../context.ts';
import { duelsOf } from '../records/records.ts';
import { calendarOf } from './calendar.ts';
import './result.css';

function Tally(props: { readonly friend: Finisher; readonly result: GameResult }): JSX.Element {
  const page = usePage();
  const duels = duelsOf(page).all;
  const tally = createMemo(() => tallyWith(duels(), props.friend.name));

  /** A duel that was sent as a first try stays in the tally, whatever an import tells later. */
  function isLeftOut(): boolean {
    const cards = props.result.finishers.flatMap(({ duelist }) => duelist ?? []);
    const isThisDuel = ({ own, friend }: Duel): boolean =>
      cards.every(({ gameId }) => gameId === own.gameId || gameId === friend.gameId);
    return cards.some(hadKnownDice) && !duels().filter(isThisDuel).some(countsForTally);
  }

  function words(): string {
    const say = page.text().standings;
    return sentences(
      isLeftOut() ? say.notInTally : '',
      Object.values(tally()).some(Boolean) ? say.tallyWith(props.friend.name, tally()) : '',
    );
  }
  return <Show when={words()}>{(said) => <p>{said()}</p>}</Show>;
}

function Day(props: { readonly date: string }): JSX.Element {
  const page = usePage();
  const { today, streak, minutesLeft } = calendarOf(page);
  function words(): string {
    const say = page.text().daily;
    return sentences(
      say.gameOf(props.date),
      streak() > 0 ? say.streak(streak()) : '',
      props.date === today().date ? say.next(minutesLeft()) : '',
    );
  }
  return <p>{words()}</p>;
}

export function Result(props: {
  readonly verdicts: Verdicts;
  /** Remarks on a seat's score, such as its place in the top ten. They replace the list of aids. */
  readonly remarksOn?: (seat: number, hasLost: boolean) => string;
}): JSX.Element {
  const { text } = usePage();
  const result = (): GameResult => props.verdicts.result();
  const verdicts = createMemo(() => verdictsOf(result(), text()));

  function remarksOn(finisher: Finisher): string {
    const hasLost = result().finishers.some(({ score }) => score > finisher.score);
    const { seat } = finisher;
    return seat !== undefined && props.remarksOn
      ? props.remarksOn(seat, hasLost)
      : aidsInWords(finisher, text());
  }
  function comparison(): string {
    const [say, failure] = [text().standings, props.verdicts.failure()];
    if (failure) return say.noVerdict(failure(text()));
    if (props.verdicts.isPending()) return say.judging;
    return sentences(verdicts().shared, whoChoseBetter(result(), text()));
  }

  return (
    <div class="stack verdicts">
      <h2>{headlineOf(result(), text())}</h2>
      <ol class="stack">
        <Index each={result().finishers}>
          {(finisher, at) => (
            <li>
              <Show when={result().finishers.length > 1}>
                <b>
                  {text().players.withLevel({ ...finisher(), name: nameOf(finisher(), text()) })}
                </b>{' '}
                <b>{finisher().score}</b>{' '}
              </Show>
              <p>
                {verdicts().lines[at]} <small>{remarksOn(finisher())}</small>
              </p>
            </li>
          )}
        </Index>
      </ol>
      <Show when={comparison()}>{(words) => <p>{words()}</p>}</Show>
      <Show when={friendIn(result())?.duelist && friendIn(result())}>
        {(friend) => <Tally friend={friend()} result={result()} />}
      </Show>
      <Show when={result().date}>{(date) => <Day date={date()} />}</Show>
    </div>
  );
}
