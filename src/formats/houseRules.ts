/** House rules as JSON. docs/house-rules.md has the format. */
import * as v from 'valibot';
import { UPPER_BOXES, type Rules } from '../game/rules.ts';
import { COUNTED_DICE, NEEDS } from '../game/scoring.ts';
import { reading, refuse, refuseAt } from '../text/problem.ts';
import { HOUSE_VERSION, MOST_LOWER_BOXES, rulesOf, type HouseBox } from '../variants/house.ts';
import { keyBearing, LETTERS } from '../yams/letters.ts';
import { expectKind } from './fileKind.ts';
import { fold } from './keyNames.ts';
import { LIMITS } from './limits.ts';
import { between, check, isObject, must, onlyFields, versionUpTo, word } from './schema.ts';

export const LetterSchema = v.pipe(
  v.string(),
  v.transform((letter): unknown => fold(letter.trim())),
  word(LETTERS, (say) => say.keymap.notLetter),
);

const NameSchema = v.pipe(
  v.string(),
  v.transform((name) => name.replace(/[\p{Cc}\p{Zl}\p{Zp}]/gu, ' ').trim()),
  v.normalize(),
  v.maxLength(LIMITS.nameCharacters),
);

const PointsSchema = between(0, LIMITS.housePoints);

const BoxSchema = onlyFields({
  letter: LetterSchema,
  name: v.nullish(NameSchema, ''),
  needs: word(NEEDS),
  points: PointsSchema,
  dice: word(COUNTED_DICE),
});

const HouseSchema = onlyFields({
  version: versionUpTo(HOUSE_VERSION),
  name: v.pipe(
    NameSchema,
    must(
      (name) => name !== '',
      (say) => say.option.emptyName,
    ),
  ),
  bonus: onlyFields({ from: between(1, LIMITS.bonusFrom), points: PointsSchema }),
  boxes: v.pipe(
    v.array(v.unknown()),
    must(
      ({ length }) => length >= 1 && length <= MOST_LOWER_BOXES,
      (say) => say.house.boxCount(MOST_LOWER_BOXES),
    ),
  ),
});

function checkKey({ letter }: HouseBox, earlier: readonly HouseBox[]): void {
  const key = keyBearing(letter);
  if (key === 'ENTER') refuseAt('letter', (say) => say.keymap.onEnter(letter));
  if (UPPER_BOXES.some((box) => box.letter === key)) {
    refuseAt('letter', (say) => say.house.onUpperBox(letter, key));
  }
  const rival = earlier.findIndex((other) => keyBearing(other.letter) === key);
  if (rival >= 0) refuseAt('letter', (say) => say.house.onRival(letter, rival + 1));
}

function checkPair(box: HouseBox, all: readonly HouseBox[]): void {
  const { needs } = box;
  if (needs !== 'plus' && needs !== 'minus') return;
  if (all.find((other) => other.needs === needs) !== box) {
    refuseAt('needs', (say) => say.house.twice[needs]);
  }
  const partner = needs === 'plus' ? 'minus' : 'plus';
  if (!all.some((other) => other.needs === partner)) {
    refuseAt('needs', (say) => say.house.alone[needs]);
  }
}

/** A box is named by its place, and by its letter where it has one that can be quoted. */
function readingBox<T>(box: unknown, at: number, read: () => T): T {
  const letter = v.safeParse(LetterSchema, isObject(box) && box['letter']);
  const known = letter.success ? letter.output : undefined;
  return reading((say, why) => say.house.inBox(at + 1, known, why), read);
}

export function parseHouseRules(json: unknown): Rules {
  if (!isObject(json)) refuse((say) => say.house.notObject);
  expectKind('rules', json);
  const house = check(HouseSchema, json);
  const boxes = house.boxes.map((box, at) => readingBox(box, at, () => check(BoxSchema, box)));
  boxes.forEach((box, at) =>
    readingBox(box, at, () => {
      checkKey(box, boxes.slice(0, at));
      checkPair(box, boxes);
    }),
  );
  return rulesOf({ ...house, boxes });
}
