import { createResource, For, Show, type JSX } from 'solid-js';
import { plainNumber } from '../../hp41/numberText.ts';
import { readRecords } from '../storage/archive.ts';
import { dailyDate, dailyResult } from '../../match/daily.ts';
import { listed } from '../../match/guide.ts';
import { placing, scoresOf, type Score } from '../../match/records.ts';
import type { Exclusion, Game } from '../../match/table.ts';
import { standings, type Standing } from '../../match/turns.ts';
import { CopyButton } from '../dialogs/transfer.tsx';
import { archivedId } from '../drivers/records.ts';
import { setDialog } from '../state/dialogs.ts';
import { table } from '../state/session.ts';
import '../dialogs/dialogs.css';

const REASONS: Record<Exclusion, string> = {
  replay: 'it was taken over from a replay',
  hint: 'a hint was used',
  'take-back': 'a move was taken back',
  edited: 'registers were edited after the start',
  overstated: 'points were overstated',
  'stuck-seed': 'the seed was stuck on ones',
  'example-seed': 'seed 41 is the published example',
  'used-seed': 'this seed was already played here',
  'switched-off': 'the top ten is switched off',
};

function verdict(game: Game, { seat, name, score }: Standing, scores: readonly Score[]): string {
  const reasons = game.players[seat]?.exclusions.map((reason) => REASONS[reason]) ?? [];
  if (reasons.length > 0) return `Not in the top ten: ${listed(reasons)}.`;
  const { place, bestBefore } = placing(scores, game.id, name);
  return [
    place > 0 ? `Number ${place} in the top ten.` : '',
    bestBefore === null
      ? ''
      : score > bestBefore
        ? 'A personal best!'
        : `Personal best: ${bestBefore}.`,
  ].join(' ');
}

export default function Result(): JSX.Element {
  const [archive] = createResource(() => archivedId() === table().game?.id, readRecords);
  return (
    <Show when={table().game}>
      {(game) => {
        const scores = (): Score[] =>
          scoresOf((!archive.error && archive()?.records) || [], game().setup.rules);
        return (
          <div class="panel stack result">
            <h2>
              {game().players.length > 1 ? 'Final standings' : 'Final score'}
              <small>
                Seed {plainNumber(game().log.seed)}, {game().setup.dice} dice
              </small>
            </h2>
            <ol class="stack">
              <For each={standings(game())}>
                {(standing) => (
                  <li>
                    <span class="rank">{game().players.length > 1 && `${standing.rank}.`}</span>
                    <span>
                      {standing.name}
                      <small>{verdict(game(), standing, scores())}</small>
                    </span>
                    <b>{standing.score}</b>
                  </li>
                )}
              </For>
            </ol>
            <div class="row">
              <button type="button" class="button" onClick={() => setDialog('games')}>
                Share
              </button>
              <Show when={dailyDate(game().log)}>
                <CopyButton text={() => dailyResult(game())}>Copy the daily result</CopyButton>
              </Show>
            </div>
          </div>
        );
      }}
    </Show>
  );
}
