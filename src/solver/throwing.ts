/**
 * The arithmetic of a turn's throws, on a list with one number for each hand. Worths pass from
 * larger hands to smaller ones, and probabilities the other way. The loops over the six faces are
 * unrolled, which doubles the speed.
 */
import { FACES, THROWS } from '../game/dice.ts';
import { HANDS, KEEPS, KEEPS_OF_THROW, WITH_ONE_MORE } from './hands.ts';

const KEEP_COUNT = KEEPS.length;
const THROW_COUNT = THROWS.length;
const SIDES = FACES.length;
const STAND = -1;

/** Before a throw, a keep is worth the mean of the six hands that one more die makes of it. */
export function averageKeeps(hands: Float64Array): void {
  const larger = WITH_ONE_MORE;
  for (let keep = KEEP_COUNT - 1; keep >= 0; keep--) {
    const at = keep * SIDES;
    const low = hands[larger[at]!]! + hands[larger[at + 1]!]! + hands[larger[at + 2]!]!;
    const high = hands[larger[at + 3]!]! + hands[larger[at + 4]!]! + hands[larger[at + 5]!]!;
    hands[keep] = (low + high) / SIDES;
  }
}

function raise(hands: Float64Array, hand: number, worth: number): void {
  if (worth > hands[hand]!) hands[hand] = worth;
}

/** After a throw, a hand is worth the best keep within it. */
export function chooseKeeps(hands: Float64Array): void {
  const larger = WITH_ONE_MORE;
  for (let keep = 0; keep < KEEP_COUNT; keep++) {
    const at = keep * SIDES;
    const worth = hands[keep]!;
    raise(hands, larger[at]!, worth);
    raise(hands, larger[at + 1]!, worth);
    raise(hands, larger[at + 2]!, worth);
    raise(hands, larger[at + 3]!, worth);
    raise(hands, larger[at + 4]!, worth);
    raise(hands, larger[at + 5]!, worth);
  }
}

/**
 * The probability that the turn ends on each throw, after the keep `first`. `choices` has a list of
 * worths for each later decision, the last one first. In those, a throw has the worth of its best
 * box.
 */
export function throwKeeps(first: number, choices: readonly Float64Array[]): Float64Array {
  const hands = new Float64Array(HANDS.length);
  hands[first] = 1;
  scatterKeeps(hands);
  const ended = new Float64Array(THROW_COUNT);
  for (const worths of choices.toReversed()) {
    for (let thrown = 0; thrown < THROW_COUNT; thrown++) {
      const probability = hands[KEEP_COUNT + thrown]!;
      if (probability === 0) continue;
      const keep = bestKeep(thrown, worths);
      if (keep === STAND) ended[thrown]! += probability;
      else hands[keep]! += probability;
    }
    scatterKeeps(hands.fill(0, KEEP_COUNT));
  }
  return ended.map((probability, thrown) => probability + hands[KEEP_COUNT + thrown]!);
}

/** Each keep passes its probability on to the six hands that one more die makes of it. */
function scatterKeeps(hands: Float64Array): void {
  for (let keep = 0; keep < KEEP_COUNT; keep++) {
    const share = hands[keep]! / SIDES;
    if (share === 0) continue;
    for (let face = 0; face < SIDES; face++) hands[WITH_ONE_MORE[keep * SIDES + face]!]! += share;
    hands[keep] = 0;
  }
}

function bestKeep(thrown: number, worths: Float64Array): number {
  let best = STAND;
  let most = worths[KEEP_COUNT + thrown]!;
  for (const keep of KEEPS_OF_THROW[thrown]!) {
    if (worths[keep]! <= most) continue;
    best = keep;
    most = worths[keep]!;
  }
  return best;
}
