/**
 * The solver's arithmetic, in AssemblyScript: the value of a turn for sixteen states at a time.
 *
 * The sixteen are neighbouring columns of one row, and each has a lane. Their values travel together
 * as a bundle: four vectors of four floats, which are called a, b, c and d. Loads and stores take
 * most of the time, so each result is built up in those four variables and stored once.
 * kernel.ts supplies the lists, and turn.ts does the same sums for one state in plain TypeScript.
 */
export const LANES = 16;
export const BUNDLE: usize = LANES * 4;

export const BOXES: usize = 16;
const UPPER_BOXES: usize = 6;
const FACES: usize = 6;
const KEEPS: usize = 210;
const THROWS: usize = 252;
const OUTCOMES: usize = 512;

/** A bundle for each hand: the keeps, then the throws. */
export const HANDS = memory.data(<i32>((KEEPS + THROWS) * BUNDLE), 64);
const THROWN = HANDS + KEEPS * BUNDLE;
/** A bundle for each outcome: its points, and all that is expected after it. */
export const WORTHS = memory.data(<i32>(OUTCOMES * BUNDLE), 64);
/** The worth of a zero in the open box that is best given up. */
const BEST_ZERO = memory.data(<i32>BUNDLE, 64);

/** An outcome worth less than any other: a box that the joker rules out, or a zero that cannot be. */
export const FORBIDDEN = OUTCOMES - 1;
const WORST = WORTHS + FORBIDDEN * BUNDLE;
for (let lane = 0; lane < LANES; lane++) store<f32>(WORST + lane * 4, -Infinity);

// The lists, which kernel.ts fills. Those of a known size have fixed addresses, which is quicker.
// They name a bundle by its address, in 16 bits, so the bundles above must end within 64 KiB.

/** For each keep, the six hands that one more die makes of it. */
export const WITH_ONE_MORE = memory.data(<i32>(KEEPS * FACES * 2));
/** Hand after hand, the keeps with one die less: one for each of its different faces. */
export const WITH_ONE_LESS = memory.data(<i32>(KEEPS * FACES * 2));
/** For each hand, how many different faces it has. */
export const DIFFERENT_FACES = memory.data(<i32>((KEEPS + THROWS) * 2));
/** For each throw, its probability when all five dice are thrown. */
export const PROBABILITIES = memory.data(<i32>(THROWS * 4));
/** For each box, the outcome that is a zero in it. */
export const ZERO_OF_BOX = memory.data(<i32>(BOXES * 2));
/** For each throw, the set of boxes in which it scores. */
export const SCORING_BOXES = memory.data(<i32>(THROWS * 2));
/** For each throw, its outcome in each box. */
export const MENU = memory.data(<i32>(THROWS * BOXES * 2));

// These are as hands.ts, outcomes.ts and states.ts describe them.
export const FIVE_ALIKE = memory.data(<i32>(FACES * 2));
export const FIRST_OF_BOX = memory.data(<i32>((BOXES + 1) * 2));
export let upperSteps: usize;
export let lowerSteps: usize;
export let table: usize;

export let outcomeCount: usize;
export let columnCount: usize;

export function allocate(bytes: usize): usize {
  return heap.alloc(bytes);
}

/** Fills a cell for each lane, from `column` on. `open` has the boxes that are open in any of them. */
export function solveCells(row: usize, column: usize, lanes: usize, open: usize, extra: f32): void {
  for (let boxes = open; boxes != 0; boxes &= boxes - 1) {
    const box = ctz(boxes);
    if (box < UPPER_BOXES) appraiseUpper(box, row, column, lanes);
    else appraiseLower(box, row, column);
  }
  chooseBoxes(open);
  placeFiveAlike(open, extra);
  averageKeeps();
  chooseKeeps();
  averageKeeps();
  chooseKeeps();
  averageThrows();
  memory.copy(cell(row, column), HANDS, lanes * 4);
}

/**
 * Works out the worths of an upper box's outcomes. Each lane goes to a column of its own in the
 * same row. A lane that has filled this box goes to column 0 with no gain, which forfeits all its
 * upper boxes and so is never the best choice.
 */
function appraiseUpper(box: usize, row: usize, column: usize, lanes: usize): void {
  const first = entry(FIRST_OF_BOX, box);
  const end = entry(FIRST_OF_BOX, box + 1);
  const cells = cell(row, 0);
  for (let lane: usize = 0; lane < lanes; lane++) {
    const steps = upperSteps + (column + lane) * outcomeCount * 4;
    for (let outcome = first; outcome < end; outcome++) {
      const future = load<f32>(cells + nextState(steps, outcome) * 4);
      store<f32>(WORTHS + outcome * BUNDLE + lane * 4, gain(steps, outcome) + future);
    }
  }
}

/** A lower box leads all lanes to the same columns of another row. */
function appraiseLower(box: usize, row: usize, column: usize): void {
  const end = entry(FIRST_OF_BOX, box + 1);
  const steps = lowerSteps + row * outcomeCount * 4;
  for (let outcome = entry(FIRST_OF_BOX, box); outcome < end; outcome++) {
    add(WORTHS + outcome * BUNDLE, cell(nextState(steps, outcome), column), gain(steps, outcome));
  }
}

/**
 * A throw is worth its best box. It scores in few of them, and points are never worse than a zero
 * in the same box. So every throw starts from the best of all zeros, and tries only those few.
 */
function chooseBoxes(open: usize): void {
  storeBest(BEST_ZERO, WORST, ZERO_OF_BOX, open);
  for (let thrown: usize = 0; thrown < THROWS; thrown++) {
    const boxes = open & entry(SCORING_BOXES, thrown);
    inline.always(storeBest(THROWN + thrown * BUNDLE, BEST_ZERO, menuOf(thrown), boxes));
  }
}

/** The joker may deny five of a kind its best zero, or pay it where it would score nothing. */
function placeFiveAlike(open: usize, extra: f32): void {
  for (let face: usize = 0; face < FACES; face++) {
    const thrown = entry(FIVE_ALIKE, face);
    const hand = THROWN + thrown * BUNDLE;
    storeBest(hand, WORST, menuOf(thrown), open);
    add(hand, hand, extra);
  }
}

/** Stores the maximum of the bundle at `least` and the bundles that `list` names for the `boxes`. */
function storeBest(to: usize, least: usize, list: usize, boxes: usize): void {
  let a = v128.load(least, 0);
  let b = v128.load(least, 16);
  let c = v128.load(least, 32);
  let d = v128.load(least, 48);
  for (; boxes != 0; boxes &= boxes - 1) {
    const worth = entry(list, ctz(boxes));
    a = f32x4.pmax(a, v128.load(worth, 0));
    b = f32x4.pmax(b, v128.load(worth, 16));
    c = f32x4.pmax(c, v128.load(worth, 32));
    d = f32x4.pmax(d, v128.load(worth, 48));
  }
  storeBundle(to, a, b, c, d);
}

/** Before a throw, a keep is worth the mean of the six hands that one more die makes of it. */
function averageKeeps(): void {
  // Multiplying by a rounded sixth would be no quicker, and its error adds up over a game.
  const six = f32x4.splat(6);
  for (let keep = KEEPS; keep-- > 0;) {
    const larger = WITH_ONE_MORE + keep * FACES * 2;
    const first = entry(larger, 0);
    let a = v128.load(first, 0);
    let b = v128.load(first, 16);
    let c = v128.load(first, 32);
    let d = v128.load(first, 48);
    for (let face: usize = 1; face < FACES; face++) {
      const hand = entry(larger, face);
      a = f32x4.add(a, v128.load(hand, 0));
      b = f32x4.add(b, v128.load(hand, 16));
      c = f32x4.add(c, v128.load(hand, 32));
      d = f32x4.add(d, v128.load(hand, 48));
    }
    const own = HANDS + keep * BUNDLE;
    storeBundle(own, f32x4.div(a, six), f32x4.div(b, six), f32x4.div(c, six), f32x4.div(d, six));
  }
}

/** After a throw, a hand is worth the best keep within it: itself, or the best with one die less. */
function chooseKeeps(): void {
  let smaller = WITH_ONE_LESS;
  for (let hand: usize = 1; hand < KEEPS + THROWS; hand++) {
    const own = HANDS + hand * BUNDLE;
    let a = v128.load(own, 0);
    let b = v128.load(own, 16);
    let c = v128.load(own, 32);
    let d = v128.load(own, 48);
    const end = smaller + entry(DIFFERENT_FACES, hand) * 2;
    do {
      const keep = entry(smaller, 0);
      a = f32x4.pmax(a, v128.load(keep, 0));
      b = f32x4.pmax(b, v128.load(keep, 16));
      c = f32x4.pmax(c, v128.load(keep, 32));
      d = f32x4.pmax(d, v128.load(keep, 48));
      smaller += 2;
    } while (smaller < end);
    storeBundle(own, a, b, c, d);
  }
}

/**
 * The first throw has no keep, so one weighted sum does for it. Adding up 252 large floats would lose
 * digits, so this adds up only what each throw is worth above the empty keep, which is in `HANDS`.
 */
function averageThrows(): void {
  const baseA = v128.load(HANDS, 0);
  const baseB = v128.load(HANDS, 16);
  const baseC = v128.load(HANDS, 32);
  const baseD = v128.load(HANDS, 48);
  let a = f32x4.splat(0);
  let b = a;
  let c = a;
  let d = a;
  for (let thrown: usize = 0; thrown < THROWS; thrown++) {
    const hand = THROWN + thrown * BUNDLE;
    const weight = v128.load32_splat(PROBABILITIES + thrown * 4);
    a = f32x4.add(a, f32x4.mul(weight, f32x4.sub(v128.load(hand, 0), baseA)));
    b = f32x4.add(b, f32x4.mul(weight, f32x4.sub(v128.load(hand, 16), baseB)));
    c = f32x4.add(c, f32x4.mul(weight, f32x4.sub(v128.load(hand, 32), baseC)));
    d = f32x4.add(d, f32x4.mul(weight, f32x4.sub(v128.load(hand, 48), baseD)));
  }
  a = f32x4.add(a, baseA);
  b = f32x4.add(b, baseB);
  c = f32x4.add(c, baseC);
  d = f32x4.add(d, baseD);
  storeBundle(HANDS, a, b, c, d);
}

function add(to: usize, from: usize, points: f32): void {
  const more = f32x4.splat(points);
  v128.store(to, f32x4.add(v128.load(from, 0), more), 0);
  v128.store(to, f32x4.add(v128.load(from, 16), more), 16);
  v128.store(to, f32x4.add(v128.load(from, 32), more), 32);
  v128.store(to, f32x4.add(v128.load(from, 48), more), 48);
}

function storeBundle(to: usize, a: v128, b: v128, c: v128, d: v128): void {
  v128.store(to, a, 0);
  v128.store(to, b, 16);
  v128.store(to, c, 32);
  v128.store(to, d, 48);
}

function entry(list: usize, index: usize): usize {
  return load<u16>(list + index * 2);
}

function menuOf(thrown: usize): usize {
  return MENU + thrown * BOXES * 2;
}

function nextState(steps: usize, outcome: usize): usize {
  return load<u16>(steps + outcome * 4);
}

function gain(steps: usize, outcome: usize): f32 {
  return load<i16>(steps + outcome * 4, 2);
}

function cell(row: usize, column: usize): usize {
  return table + (row * columnCount + column) * 4;
}
