/** Starts the WebAssembly kernel, and copies a model into its memory as flat lists of numbers. */
import { FACES, sum, THROWS } from '../game/dice.ts';
import { FIVE_ALIKE, HANDS, KEEPS, WITH_ONE_MORE } from './hands.ts';
import { binary } from './kernel.as.ts?compiled';
import { tableLength, type Model } from './model.ts';
import type { Outcomes } from './outcomes.ts';

interface Kernel {
  /** The kernel's own table, row by row. */
  readonly table: Float32Array<ArrayBuffer>;
  /** How many cells it can solve at a time. */
  readonly lanes: number;
  /** From now on, this five of a kind has only these outcomes to choose from. */
  readonly setMenu: (thrown: number, outcomes: readonly number[]) => void;
  readonly solveCells: (
    row: number,
    column: number,
    lanes: number,
    open: number,
    extra: number,
  ) => void;
}

type Size = 'LANES' | 'BUNDLE' | 'BOXES' | 'FORBIDDEN' | 'outcomeCount' | 'columnCount';
type Address =
  | 'HANDS'
  | 'WORTHS'
  | 'WITH_ONE_MORE'
  | 'WITH_ONE_LESS'
  | 'DIFFERENT_FACES'
  | 'PROBABILITIES'
  | 'FIVE_ALIKE'
  | 'FIRST_OF_BOX'
  | 'ZERO_OF_BOX'
  | 'SCORING_BOXES'
  | 'MENU'
  | 'upperSteps'
  | 'lowerSteps'
  | 'table';

type KernelExports = Record<Size | Address, { value: number }> & {
  memory: WebAssembly.Memory;
  allocate: (bytes: number) => number;
  solveCells: Kernel['solveCells'];
};

function write(wasm: KernelExports, list: Address, entries: ArrayLike<number>): void {
  new Uint16Array(wasm.memory.buffer, wasm[list].value).set(entries);
}

function writeHands(wasm: KernelExports): void {
  const addressOf = (hand: number): number => wasm.HANDS.value + hand * wasm.BUNDLE.value;
  // For each hand, the keeps with one die less, and the probability that its dice fall as they do.
  const smaller = HANDS.map((): number[] => []);
  const probabilities = HANDS.map((dice): number => (dice.length === 0 ? 1 : 0));
  WITH_ONE_MORE.forEach((hand, at) => {
    const keep = Math.floor(at / FACES.length);
    smaller[hand]!.push(keep);
    probabilities[hand]! += probabilities[keep]! / FACES.length;
  });
  const differentFaces = smaller.map((keeps) => keeps.length);
  write(wasm, 'WITH_ONE_MORE', WITH_ONE_MORE.map(addressOf));
  write(wasm, 'WITH_ONE_LESS', smaller.flat().map(addressOf));
  write(wasm, 'DIFFERENT_FACES', differentFaces);
  write(wasm, 'FIVE_ALIKE', FIVE_ALIKE);
  const ofThrows = probabilities.slice(KEEPS.length);
  new Float32Array(wasm.memory.buffer, wasm.PROBABILITIES.value).set(ofThrows);
}

/** Writes rows of a kernel list that has one outcome for each box. Boxes without one are forbidden. */
function rowWriter(wasm: KernelExports, list: Address, { all }: Outcomes): Kernel['setMenu'] {
  const entries = new Uint16Array(wasm.memory.buffer, wasm[list].value);
  const [worths, bundle, boxes] = [wasm.WORTHS.value, wasm.BUNDLE.value, wasm.BOXES.value];
  const forbidden = worths + wasm.FORBIDDEN.value * bundle;
  return (row, outcomes) => {
    entries.fill(forbidden, row * boxes, (row + 1) * boxes);
    for (const outcome of outcomes) {
      entries[row * boxes + all[outcome]!.box] = worths + outcome * bundle;
    }
  };
}

let compiled: WebAssembly.Module | undefined;

export function startKernel(model: Model): Kernel {
  const { rules, outcomes, upper, lower } = model;
  const { all } = outcomes;
  compiled ??= new WebAssembly.Module(binary);
  const wasm = new WebAssembly.Instance(compiled).exports as KernelExports;
  if (all.length > wasm.FORBIDDEN.value || rules.boxes.length > wasm.BOXES.value) {
    throw new RangeError(`${rules.id} has more boxes or different scores than the kernel can hold`);
  }

  wasm.upperSteps.value = wasm.allocate(upper.steps.byteLength);
  wasm.lowerSteps.value = wasm.allocate(lower.steps.byteLength);
  wasm.table.value = wasm.allocate(tableLength(model) * Float32Array.BYTES_PER_ELEMENT);
  wasm.outcomeCount.value = all.length;
  wasm.columnCount.value = upper.states.length;
  write(wasm, 'upperSteps', upper.steps);
  write(wasm, 'lowerSteps', lower.steps);
  write(wasm, 'FIRST_OF_BOX', outcomes.firstOfBox);
  writeHands(wasm);

  const scores = (outcome: number): boolean => all[outcome]!.points > 0;
  const zeros = [...all.keys()].filter((outcome) => !scores(outcome));
  const setZeros = rowWriter(wasm, 'ZERO_OF_BOX', outcomes);
  setZeros(0, zeros);

  const menus = THROWS.map((_, thrown) =>
    rules.boxes.map((_, box) => outcomes.menu[box * THROWS.length + thrown]!),
  );
  const scoringBoxes = menus.map((menu) =>
    sum(menu.map((outcome, box) => (scores(outcome) ? 1 << box : 0))),
  );
  write(wasm, 'SCORING_BOXES', scoringBoxes);
  const setMenu = rowWriter(wasm, 'MENU', outcomes);
  menus.forEach((menu, thrown) => setMenu(thrown, menu));

  return {
    table: new Float32Array(wasm.memory.buffer, wasm.table.value, tableLength(model)),
    lanes: wasm.LANES.value,
    setMenu,
    solveCells: wasm.solveCells,
  };
}
