/** Chooses the sentences for a reason, and rounds its parts so that they add up as they are shown. */
import type { Card } from '../game/card.ts';
import { sum, type Dice } from '../game/dice.ts';
import type { Position } from '../game/move.ts';
import { boxById, type Box, type Rules } from '../game/rules.ts';
import type { Part, PointsReason, PointsSide, Reason, Side } from '../solver/reasons.ts';
import type { ValuedEnd } from '../solver/tellingEnds.ts';
import type { FullDictionary } from './fullEnglish.ts';

/** One move and the end of its turn, as a sentence needs them. */
export interface MoveSummary extends Omit<ValuedEnd, 'box'> {
  /** The faces that it keeps, or null if it fills a box now. */
  readonly keep: Dice | null;
  readonly box: Box;
}

export type PointsSummary = MoveSummary & Omit<PointsSide, keyof Side>;

/** A smaller difference is not worth a reason. */
const NEGLIGIBLE = 0.05;

const summaryOf = (rules: Rules, { move, end }: Side): MoveSummary => ({
  ...end,
  box: boxById(rules, end.box),
  keep: 'keep' in move ? move.keep : null,
});

/** The other box of the pair, if this is one and the other is still open. */
function openPartner(rules: Rules, card: Card, { id }: Box): Box | undefined {
  const pair = rules.pair ? [rules.pair.high, rules.pair.low] : [];
  const partner = pair.includes(id) ? pair.find((other) => other !== id) : undefined;
  return partner && card.scores[partner] === undefined ? boxById(rules, partner) : undefined;
}

function byPoints(rules: Rules, card: Card, reason: PointsReason, text: FullDictionary): string {
  const say = text.reasons;
  const better = { ...reason.better, ...summaryOf(rules, reason.better) };
  const worse = { ...reason.worse, ...summaryOf(rules, reason.worse) };
  if (sum(Object.values(reason.parts)) < NEGLIGIBLE) return say.asGood(better, worse);

  if (reason.lead === 'bonus') {
    return rules.bonus.perPointOver
      ? say.growingBonus(better, worse, reason.parts.bonus)
      : say.bonus(better, worse, rules.bonus.points);
  }
  if (reason.lead === 'later') {
    const partner = openPartner(rules, card, worse.box);
    if (partner && worse.box === better.box) return say.roomForPartner(better, worse, partner);
    if (worse.box !== better.box) return say.spendsBox(better, worse);
    return say.leavesMore(better, worse, reason.parts.later);
  }
  if (!better.keep || !worse.keep) return say.scoresMore(better, worse);
  return (reason.differsIn === 'chance' ? say.endsMoreOften : say.endsHigher)(better, worse);
}

export function reasonInWords(
  rules: Rules,
  { card }: Position,
  reason: Reason,
  text: FullDictionary,
): string {
  if ('parts' in reason) return byPoints(rules, card, reason, text);
  return text.reasons.chance(
    summaryOf(rules, reason.better),
    summaryOf(rules, reason.worse),
    reason,
  );
}

/** The parts to a tenth, the largest first. It takes the rounding. Empty if there is nothing to add. */
export function partsInWords(reason: Reason, text: FullDictionary): string {
  if (!('parts' in reason)) return '';
  const { parts, lead } = reason;
  const tenths = (points: number): number => Math.round(points * 10);
  const whole = tenths(sum(Object.values(parts)));
  const others = (Object.keys(parts) as Part[])
    .map((part) => [part, tenths(parts[part])] as const)
    .filter(([part, size]) => part !== lead && size !== 0)
    .sort(([, a], [, b]) => b - a);
  const all = [[lead, whole - sum(others.map(([, size]) => size))] as const, ...others];
  if (whole === 0) return '';
  return text.reasons.parts(
    whole / 10,
    all.map(([part, size]) => [part, size / 10]),
  );
}
