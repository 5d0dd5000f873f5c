/** What a finished game means for each seat's records, as they stand now. */
import { countsForTopTen } from '../../match/eligibility.ts';
import type { Game } from '../../match/game.ts';
import { placing, scoresOf } from '../../match/records.ts';
import type { Standing } from '../../match/turns.ts';
import { withAllWords } from '../state/allWords.ts';
import type { Page } from '../state/page.ts';
import { createRecorded } from './recorded.ts';

interface Verdicts {
  readonly verdictOn: (game: Game, standing: Standing) => string;
}

export function createVerdicts(page: Page): Verdicts {
  const { text, preferences } = withAllWords(page);
  const records = createRecorded(page);

  function verdictOn(game: Game, { seat, name, score }: Standing): string {
    const words = text().standings;
    if (game.setup.seats[seat]?.level) return '';
    const record = records.latest.find(({ id }) => id === game.id);
    const result = record?.results.find((it) => it.name === name) ?? game.players[seat];
    if (result && !countsForTopTen(result)) return words.excluded(result.exclusions);
    if (!record) return '';
    const scores = scoresOf(records.latest, game.setup.rules);
    const { place, bestBefore } = placing(scores, game.id, name);
    const sentences = place > 0 && preferences.settings().topten ? [words.place(place)] : [];
    if (bestBefore !== null)
      sentences.push(score > bestBefore ? words.newBest : words.best(bestBefore));
    return sentences.join(' ');
  }
  return { verdictOn };
}
