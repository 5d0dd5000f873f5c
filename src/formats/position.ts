/** Reads a position from one line of JSON, and refuses one that no game could reach. */
import * as v from 'valibot';
import { openBoxes, type Card } from '../game/card.ts';
import { possiblePoints } from '../game/claims.ts';
import { DICE_COUNT, FACES, THROWS_PER_TURN } from '../game/dice.ts';
import type { Position } from '../game/move.ts';
import type { Box, BoxId, Rules } from '../game/rules.ts';
import { reading, refuse, refuseAt, type Phrase } from '../text/problem.ts';
import { wordsFor } from '../yams/boxWords.ts';
import { parseJson } from './json.ts';
import { refuseOver } from './limits.ts';
import { parseRules } from './options.ts';
import {
  bareName,
  between,
  check,
  dictionary,
  fields,
  isObject,
  orElse,
  quoted,
  type Schema,
} from './schema.ts';
import { hasUndecodedByte } from './text.ts';

/** A position with house rules in full is under 2,000. */
const POSITION_CHARACTERS = 10_000;

const MOST_EXTRAS = 12;
const HIGHEST_TARGET = 99_999;

export interface PositionQuery {
  readonly rules: Rules;
  readonly position: Position;
  /** The final total to reach, when the aim is not the best mean. */
  readonly target: number | undefined;
  /** Set if the line has a `target` that is no total. The writer may mean something else by it. */
  readonly warning?: Phrase;
}

/** A whole number, in quotes or not. */
const count = (low: number, high: number): Schema<number> =>
  v.pipe(
    v.unknown(),
    v.transform((n) => (typeof n === 'string' && /^\s*\d+(\.0+)?\s*$/.test(n) ? Number(n) : n)),
    between(low, high),
  );

const FacesSchema = v.pipe(
  v.union([v.string(), v.number()]),
  v.transform((written) => [...String(written).replace(/[\s,;]|\b-\b/g, '')]),
);

const DiceSchema = v.pipe(
  v.union([FacesSchema, v.array(v.unknown())]),
  v.array(count(1, FACES.length)),
  v.length(DICE_COUNT),
);

const ScoreSchema = orElse(count(0, Infinity), (say, found) => say.position.notScore(found));

const PositionSchema = fields({
  rules: v.unknown(),
  card: dictionary(v.string(), v.nullable(ScoreSchema)),
  dice: orElse(DiceSchema, (say, found) => say.position.notDice(found)),
  throwsLeft: count(0, THROWS_PER_TURN - 1),
  extras: v.nullish(count(0, MOST_EXTRAS), 0),
  target: v.optional(v.unknown()),
});

const TargetSchema = v.nullish(count(0, HIGHEST_TARGET));

/** The command line has a `readRules` of its own, which also knows files. */
export function parsePosition(line: string, readRules = parseRules): PositionQuery {
  refuseOver(POSITION_CHARACTERS, line.length, 'position');
  const given = check(PositionSchema, objectIn(line));
  const rules = reading('rules', () => readRules(given.rules));
  const { dice, throwsLeft, extras, target } = given;
  const card = { scores: scoresOf(rules, given.card), extras };
  checkPair(rules, card);
  checkExtras(rules, card);
  if (openBoxes(rules, card).length === 0) refuseAt('card', (say) => say.position.over);
  const query = { rules, position: { card, dice, throwsLeft } };
  const total = v.safeParse(TargetSchema, target);
  if (total.success) return { ...query, target: total.output ?? undefined };
  return {
    ...query,
    target: undefined,
    warning: (say) => say.position.targetIgnored(HIGHEST_TARGET),
  };
}

function objectIn(line: string): object {
  const json = parseJson(line.trim(), (say, _line, why) => say.position.notJson(why));
  if (!isObject(json)) refuse((say) => say.position.notObject);
  // Other fields are the writer's own, but a misspelt `extras` would silently change the totals.
  const misspelt = Object.keys(json).find((name) => /^extra(?!s$)/.test(bareName(name)));
  if (misspelt) refuseAt('extras', (say) => say.position.misspelt(quoted(misspelt)));
  return json;
}

function boxNamed(rules: Rules, name: string): Box {
  if (hasUndecodedByte(name)) refuseAt('card', (say) => say.file.notUtf8);
  const isMeant = (known: string): boolean => bareName(known) === bareName(name);
  const box =
    rules.boxes.find(({ id, letter }) => [id, letter].some(isMeant)) ??
    rules.boxes.find((it) => wordsFor(it).some(isMeant));
  const ids = rules.boxes.map(({ id }) => id);
  return box ?? refuseAt('card', (say) => say.position.unknownBox(rules.id, quoted(name), ids));
}

function scoresOf(rules: Rules, written: Record<string, number | null>): Card['scores'] {
  const scores: Record<BoxId, number> = {};
  for (const [name, points] of Object.entries(written)) {
    const box = boxNamed(rules, name);
    const field = `card.${box.id}`;
    if (points === null) continue;
    if (box.id in scores) refuseAt(field, (say) => say.field.twice);
    if (!possiblePoints(rules, box).includes(points))
      refuseAt(field, (say) => say.position.impossibleScore(points));
    scores[box.id] = points;
  }
  return scores;
}

function checkPair({ pair }: Rules, { scores }: Card): void {
  if (!pair) return;
  const [high, low] = [scores[pair.high], scores[pair.low]];
  const field = `card.${pair.low}`;
  if (low === 0 && high === undefined)
    refuseAt(field, (say) => say.position.lostTooSoon(pair.high));
  if (low !== undefined && high !== undefined && low >= high) {
    refuseAt(field, (say) => say.position.notBelow(pair.low, low, pair.high, high));
  }
}

function checkExtras({ id, extra }: Rules, { scores, extras }: Card): void {
  if (extras === 0) return;
  if (!extra) refuseAt('extras', (say) => say.position.noExtras(id));
  if (!scores[extra.box]) refuseAt('extras', (say) => say.position.extrasTooSoon(extra.box));
  const otherTurns = Object.keys(scores).length - 1;
  if (extras > otherTurns) refuseAt('extras', (say) => say.position.tooManyExtras(extras));
}
