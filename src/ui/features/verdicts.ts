/** What a finished game means for each seat's records. */
import { createResource } from 'solid-js';
import { countsForTopTen } from '../../match/eligibility.ts';
import type { Game } from '../../match/game.ts';
import { placing, scoresOf } from '../../match/records.ts';
import type { Standing } from '../../match/turns.ts';
import type { Page } from '../state/page.ts';
import { readRecords } from '../storage/archive.ts';

interface Verdicts {
  readonly verdictOn: (game: Game, standing: Standing) => string;
}

export function createVerdicts(page: Page): Verdicts {
  const { ports, text, session } = page;
  const [archive] = createResource(
    () => session.archivedId() === session.current().game?.id,
    () => readRecords(ports.database),
  );

  function verdictOn(game: Game, { seat, name, score }: Standing): string {
    const words = text().standings;
    const player = game.players[seat];
    if (player && !countsForTopTen(player)) return words.excluded(player.exclusions);
    const records = archive.error ? [] : (archive()?.records ?? []);
    const { place, bestBefore } = placing(scoresOf(records, game.setup.rules), game.id, name);
    const sentences = place > 0 ? [words.place(place)] : [];
    if (bestBefore !== null)
      sentences.push(score > bestBefore ? words.newBest : words.best(bestBefore));
    return sentences.join(' ');
  }
  return { verdictOn };
}
