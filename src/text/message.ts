/** A result as text for a friend. It has no box's score, which would tell what the dice hold. */
import { scoreOf } from '../match/duel.ts';
import type { PlayerName } from '../match/game.ts';
import { friendIn, type Finisher, type GameResult } from '../match/result.ts';
import type { Dictionary } from './english.ts';
import { aidsInWords, headlineOf, sentences, verdictsOf } from './result.ts';

/**
 * The sender as the friend's page will show them: under their name, and with the score that the
 * dice gave.
 */
function asSent(finisher: Finisher, name: PlayerName): Finisher {
  const { terms, duelist } = finisher;
  return { ...finisher, name, ...(terms && duelist && { score: scoreOf(terms, duelist) }) };
}

/** The sender is one of the result's finishers, or nobody where there is no challenge to send. */
export function messageOf(
  played: GameResult,
  sender: { readonly finisher: Finisher; readonly name: PlayerName } | undefined,
  link: string,
  text: Dictionary,
): string {
  const say = text.share;
  // Here the friend is the reader, and the player who gave no name is the writer.
  const finishers = played.finishers
    .map((it) => (it === sender?.finisher ? asSent(it, sender.name) : it))
    .map((it) => (it.isFriend ? { ...it, isFriend: false } : { ...it, name: it.name ?? say.me }))
    .sort((a, b) => b.score - a.score);
  const result = { ...played, finishers };
  const [first, second] = finishers;
  const lead = first && second ? first.score - second.score : 0;
  const headline = first?.name === say.me && lead > 0 ? say.iWin(lead) : headlineOf(result, text);
  const { lines, shared } = verdictsOf(result, text);
  const invitation =
    sender?.finisher.duelist && friendIn(played)?.duelist ? say.answer : say.invitation;

  return [
    played.date ? say.dailyHeading(played.date) : say.heading(text.rules.name(played.rules)),
    second ? `${headline}.` : '',
    ...finishers.map((it, at) =>
      sentences(
        say.scoreLine(text.players.withLevel(it), it.score),
        lines[at] ?? '',
        aidsInWords(it, text),
      ),
    ),
    shared,
    sender ? invitation : '',
    link,
  ]
    .filter(Boolean)
    .join('\n');
}
