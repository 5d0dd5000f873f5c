/** House rules as JSON. docs/rules-file.md has the format. */
import * as v from 'valibot';
import { UPPER_BOXES, type Rules } from '../game/rules.ts';
import { COUNTED_DICE, NEEDS } from '../game/scoring.ts';
import { reading, refuse, refuseAt, type Phrase } from '../text/problem.ts';
import {
  HOUSE_VERSION,
  MOST_LOWER_BOXES,
  rulesOf,
  type HouseBox,
  type HouseRules,
} from '../variants/house.ts';
import { keyBearing, LETTERS } from '../yams/letters.ts';
import { expectKind } from './fileKind.ts';
import { fold } from './keyNames.ts';
import { LIMITS } from './limits.ts';
import {
  between,
  check,
  faultsOf,
  isObject,
  must,
  onlyFields,
  versionUpTo,
  word,
  type Fault,
} from './schema.ts';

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

export const MOST_PER_POINT_OVER = 10;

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
  bonus: v.optional(
    onlyFields({
      from: between(1, LIMITS.bonusFrom),
      points: PointsSchema,
      perPointOver: v.optional(between(0, MOST_PER_POINT_OVER)),
    }),
  ),
  fiveAlikeAgain: v.optional(PointsSchema),
  boxes: v.pipe(
    v.array(v.unknown()),
    must(
      ({ length }) => length >= 1 && length <= MOST_LOWER_BOXES,
      (say) => say.house.boxCount(MOST_LOWER_BOXES),
    ),
  ),
});

export interface HouseFault extends Fault {
  /** The lower box that has the field, counted from 0. */
  readonly box?: number;
}

function whyKeyIsTaken({ letter }: HouseBox, earlier: readonly HouseBox[]): Phrase | null {
  const key = keyBearing(letter);
  if (key === 'ENTER') return (say) => say.keymap.onEnter(letter);
  if (UPPER_BOXES.some((box) => box.letter === key)) {
    return (say) => say.house.onUpperBox(letter, key);
  }
  const rival = earlier.findIndex((other) => keyBearing(other.letter) === key);
  return rival >= 0 ? (say) => say.house.onRival(letter, rival + 1) : null;
}

function whyPairIsBroken(box: HouseBox, all: readonly HouseBox[]): Phrase | null {
  const { needs } = box;
  if (needs !== 'plus' && needs !== 'minus') return null;
  if (all.find((other) => other.needs === needs) !== box) return (say) => say.house.twice[needs];
  const partner = needs === 'plus' ? 'minus' : 'plus';
  return all.some((other) => other.needs === partner) ? null : (say) => say.house.alone[needs];
}

const faultIf = (why: Phrase | null, field: string, box?: number): HouseFault[] =>
  why ? [{ field, why, box }] : [];

/** Fields that are valid by themselves, but do not go together. */
function clashesIn({ boxes, fiveAlikeAgain }: HouseRules): HouseFault[] {
  const lacksBox = fiveAlikeAgain && boxes.every(({ needs }) => needs !== 'fiveAlike');
  return [
    ...boxes.flatMap((box, at) => [
      ...faultIf(whyKeyIsTaken(box, boxes.slice(0, at)), 'letter', at),
      ...faultIf(whyPairIsBroken(box, boxes), 'needs', at),
    ]),
    ...faultIf(lacksBox ? (say) => say.house.noFiveAlikeBox : null, 'fiveAlikeAgain'),
  ];
}

/** All that `parseHouseRules` would refuse in the editor's draft. */
export const faultsInDraft = (draft: HouseRules): HouseFault[] => [
  ...faultsOf(HouseSchema, draft),
  ...draft.boxes.flatMap((it, box) => faultsOf(BoxSchema, it).map((fault) => ({ ...fault, box }))),
  ...clashesIn(draft),
];

function checkVersion({ version, bonus, fiveAlikeAgain }: HouseRules): void {
  if (version > 1) return;
  if (!bonus) refuseAt('bonus', (say) => say.house.noBonusInVersion1);
  if (bonus.perPointOver) refuseAt('bonus.perPointOver', (say) => say.house.notInVersion1);
  if (fiveAlikeAgain) refuseAt('fiveAlikeAgain', (say) => say.house.notInVersion1);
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
  const head = check(HouseSchema, json);
  const boxes = head.boxes.map((box, at) => readingBox(box, at, () => check(BoxSchema, box)));
  const house = { ...head, boxes };
  checkVersion(house);
  const [clash] = clashesIn(house);
  if (!clash) return rulesOf(house);
  const { field, why, box } = clash;
  if (box === undefined) refuseAt(field, why);
  return readingBox(boxes[box], box, () => refuseAt(field, why));
}
