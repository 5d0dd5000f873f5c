/** Puts a reason in words: a sentence for each argument, and one for the points between the moves. */
import type { Card } from '../game/card.ts';
import type { Position } from '../game/move.ts';
import { boxById, type BoxId, type Rules } from '../game/rules.ts';
import type { NamedMove, Figures, Kind } from '../solver/reasons/arguments.ts';
import type { Reason } from '../solver/reasons.ts';
import { capital } from './capital.ts';
import type { Dictionary } from './english.ts';

/** What every sentence of a reason may speak of. */
export interface Scene {
  readonly rules: Rules;
  readonly card: Card;
  readonly nameOf: (box: BoxId) => string;
  readonly better: NamedMove;
  readonly worse: NamedMove;
}

export type Sentences = { readonly [K in Kind]: (figures: Figures[K], scene: Scene) => string };

/** For Plus or Minus: the other of the two, if it holds a score and so sets this one a limit. */
export function partnerOf(
  box: BoxId,
  { rules: { pair }, card, nameOf }: Scene,
): { name: string; points: number; isLow: boolean } | null {
  if (!pair || (box !== pair.high && box !== pair.low)) return null;
  const other = box === pair.high ? pair.low : pair.high;
  const points = card.scores[other];
  return points ? { name: nameOf(other), points, isLow: other === pair.low } : null;
}

/** `why` has a sentence for each argument, and `outcome` the difference in points. */
export function reasonInWords(
  rules: Rules,
  { card }: Position,
  reason: Reason,
  text: Dictionary,
): { why: string; outcome: string } {
  const { sentences, asGood, gain } = text.reasons;
  const nameOf = (box: BoxId): string => text.rules.boxName(boxById(rules, box));
  const scene = { ...reason, rules, card, nameOf };
  const inWords = <K extends Kind>(kind: K, figures: Figures[K]): string =>
    capital(sentences[kind](figures, scene));
  if (reason.arguments.length === 0) return { why: capital(asGood(scene)), outcome: '' };
  const points = Math.round(reason.gain * 10) / 10;
  return {
    why: reason.arguments.map((it) => inWords(it.kind, it)).join(' '),
    outcome: points === 0 ? '' : capital(gain(points, scene)),
  };
}
