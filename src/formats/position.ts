/** Reads a position from one line of JSON, and refuses one that no game could reach. */
import { canHold, openBoxes, type Card } from '../game/card.ts';
import { DICE_COUNT, FACES, THROWS_PER_TURN, type Dice } from '../game/dice.ts';
import type { Position } from '../game/move.ts';
import { TURNS, type Box, type BoxId, type Rules } from '../game/rules.ts';
import { rulesById } from '../variants/ruleSets.ts';

/** A line that lists every move of a position is under 2,000. */
export const POSITION_CHARACTERS = 10_000;

const FIELDS = ['rules', 'card', 'dice', 'throwsLeft', 'extras'] as const;

type Fields = Partial<Record<(typeof FIELDS)[number], unknown>>;

export function parsePosition(line: string): { rules: Rules; position: Position } {
  if (line.length > POSITION_CHARACTERS) {
    const limit = POSITION_CHARACTERS.toLocaleString('en');
    refuse('position', `too long: the limit is ${limit} characters`);
  }
  const fields = parseFields(line);
  const rules = parseRules(fields.rules);
  const scores = parseScores(rules, fields.card);
  const card = { scores, extras: parseCount('extras', fields.extras ?? 0, TURNS - 1) };
  checkPair(rules, card);
  checkExtras(rules, card);
  if (openBoxes(rules, card).length === 0)
    refuse('card', 'every box is filled, so the game is over');
  const dice = parseDice(fields.dice);
  const throwsLeft = parseCount('throwsLeft', fields.throwsLeft, THROWS_PER_TURN - 1);
  return { rules, position: { card, dice, throwsLeft } };
}

function refuse(field: string, reason: string): never {
  throw new SyntaxError(`${field}: ${reason}`);
}

function shown(value: unknown): string {
  const text = JSON.stringify(value);
  return text.length > 40 ? `${text.slice(0, 40)}…` : text;
}

function expected(field: string, wanted: string, value: unknown): never {
  if (value === undefined) refuse(field, `missing; give ${wanted}`);
  refuse(field, `expected ${wanted}, not ${shown(value)}`);
}

/** Makes `Full house`, `full_house` and `fullHouse` one name, and leaves `-` a name of its own. */
const folded = (name: string): string => name.toLowerCase().replace(/[\s_]|\b-\b/g, '');

const isObject = (value: unknown): value is object =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

function parseJson(line: string): unknown {
  try {
    return JSON.parse(line.trim());
  } catch (error) {
    return refuse('position', `not one line of JSON (${(error as Error).message})`);
  }
}

function parseFields(line: string): Fields {
  const json = parseJson(line);
  if (!isObject(json))
    expected('position', 'an object with rules, card, dice and throwsLeft', json);
  const fields: Fields = {};
  for (const [name, value] of Object.entries(json)) {
    const field = FIELDS.find((known) => folded(known) === folded(name));
    // Other fields are the writer's own, but a misspelt `extras` would silently change the totals.
    if (!field && folded(name).startsWith('extra')) refuse('extras', `misspelt as ${shown(name)}`);
    if (!field) continue;
    if (field in fields) refuse(field, 'given twice');
    fields[field] = value;
  }
  return fields;
}

function parseRules(value: unknown): Rules {
  if (typeof value !== 'string') expected('rules', 'the id of a rule set', value);
  try {
    return rulesById(value.replace(/\s+/g, ' '));
  } catch (error) {
    return refuse('rules', (error as Error).message);
  }
}

function parseCount(field: string, value: unknown, max: number): number {
  const count = wholeNumberIn(value);
  if (count === null || count > max) expected(field, `a whole number from 0 to ${max}`, value);
  return count;
}

function wholeNumberIn(value: unknown): number | null {
  const text = typeof value === 'number' || typeof value === 'string' ? String(value).trim() : '';
  return /^\d+(\.0+)?$/.test(text) ? Number(text) : null;
}

function parseDice(value: unknown): Dice {
  const isText = typeof value === 'string' || typeof value === 'number';
  const written = isText ? [...String(value).replace(/[\s,;]|\b-\b/g, '')] : value;
  const dice = Array.isArray(written) ? written.map((die) => wholeNumberIn(die) ?? 0) : [];
  if (dice.length !== DICE_COUNT || dice.some((die) => die < 1 || die > FACES.length)) {
    expected('dice', 'five faces from 1 to 6', value);
  }
  return dice;
}

function boxNamed(rules: Rules, name: string): Box {
  const box = rules.boxes.find(({ id, name: title, letter, aliases = [] }) =>
    [id, title, letter, ...aliases].some((known) => folded(known) === folded(name)),
  );
  const ids = rules.boxes.map(({ id }) => id).join(', ');
  return box ?? refuse('card', `${rules.id} has no box ${shown(name)}: use ${ids}`);
}

function parseScores(rules: Rules, value: unknown): Card['scores'] {
  if (!isObject(value)) expected('card', 'an object of the filled boxes, or {}', value);
  const scores: Record<BoxId, number> = {};
  for (const [name, written] of Object.entries(value)) {
    const box = boxNamed(rules, name);
    const field = `card.${box.id}`;
    if (written === null) continue;
    if (box.id in scores) refuse(field, 'given twice');
    const points = wholeNumberIn(written) ?? expected(field, 'a score, or 0 for a miss', written);
    if (!canHold(rules, box, points)) refuse(field, `no throw scores ${points} there`);
    scores[box.id] = points;
  }
  return scores;
}

function checkPair({ pair }: Rules, { scores }: Card): void {
  if (!pair) return;
  const [high, low] = [scores[pair.high], scores[pair.low]];
  const field = `card.${pair.low}`;
  if (low === 0 && high === undefined) refuse(field, `cannot be 0 while ${pair.high} is open`);
  if (low !== undefined && high !== undefined && low >= high) {
    refuse(field, `${low} is not below ${pair.high} (${high}); a lost ${pair.low} is written 0`);
  }
}

function checkExtras({ id, extra }: Rules, { scores, extras }: Card): void {
  if (extras === 0) return;
  if (!extra) refuse('extras', `${id} has no bonus for a further five of a kind`);
  if (!scores[extra.box]) refuse('extras', `none can be earned until ${extra.box} holds a score`);
  const otherTurns = Object.keys(scores).length - 1;
  if (extras > otherTurns) refuse('extras', `${extras} is more than this card has had turns for`);
}
