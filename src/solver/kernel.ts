/** Starts the WebAssembly kernel, and copies a model into its memory. */
import { FIVE_ALIKE, WITH_ONE_MORE } from './hands.ts';
import { binary } from './kernel.as.ts?compiled';
import { tableLength, type Model } from './model.ts';

type Variable =
  | 'withOneMore'
  | 'fiveAlike'
  | 'firstOfBox'
  | 'menu'
  | 'upperSteps'
  | 'lowerSteps'
  | 'table'
  | 'outcomeCount'
  | 'columnCount';

type KernelExports = Record<Variable | 'FORBIDDEN', { value: number }> & {
  memory: WebAssembly.Memory;
  allocate: (bytes: number) => number;
  solveCells: Kernel['solveCells'];
};

export interface Kernel {
  /** The kernel's own table, row by row. */
  readonly table: Float32Array<ArrayBuffer>;
  /** The kernel's own copy of the menu, in which an entry may be changed, or set to `forbidden`. */
  readonly menu: Uint16Array;
  readonly forbidden: number;
  readonly solveCells: (
    row: number,
    column: number,
    count: number,
    open: number,
    extra: number,
  ) => void;
}

let compiled: WebAssembly.Module | undefined;

export function startKernel(model: Model): Kernel {
  const { outcomes, upper, lower } = model;
  compiled ??= new WebAssembly.Module(binary);
  const wasm = new WebAssembly.Instance(compiled).exports as KernelExports;
  if (outcomes.all.length > wasm.FORBIDDEN.value) {
    throw new RangeError(`${model.rules.id} has more different scores than the kernel can hold`);
  }

  function copyIn(list: Uint16Array | Int16Array): number {
    const address = wasm.allocate(list.byteLength);
    new Int16Array(wasm.memory.buffer, address).set(list);
    return address;
  }

  wasm.withOneMore.value = copyIn(WITH_ONE_MORE);
  wasm.fiveAlike.value = copyIn(Uint16Array.from(FIVE_ALIKE));
  wasm.firstOfBox.value = copyIn(outcomes.firstOfBox);
  wasm.menu.value = copyIn(outcomes.menu);
  wasm.upperSteps.value = copyIn(upper.steps);
  wasm.lowerSteps.value = copyIn(lower.steps);
  wasm.table.value = wasm.allocate(tableLength(model) * Float32Array.BYTES_PER_ELEMENT);
  wasm.outcomeCount.value = outcomes.all.length;
  wasm.columnCount.value = upper.states.length;

  return {
    table: new Float32Array(wasm.memory.buffer, wasm.table.value, tableLength(model)),
    menu: new Uint16Array(wasm.memory.buffer, wasm.menu.value, outcomes.menu.length),
    forbidden: wasm.FORBIDDEN.value,
    solveCells: wasm.solveCells,
  };
}
