/** Program memory as the workbench shows it, steps it, and saves it. */
import { createMemo, on } from 'solid-js';
import { usesPrinter } from '../../formats/programs/lines.ts';
import { makeProgramFile } from '../../formats/programs/load.ts';
import { atRest, runsProgram } from '../../hp41/calculator.ts';
import { waitingFor } from '../../hp41/keyboard/advance.ts';
import type { KeyName } from '../../hp41/keys.ts';
import { PRINTER_SLOT, slotAt } from '../../hp41/module.ts';
import { freeRegisters, isInPrivateProgram, spanAt } from '../../hp41/program/memory.ts';
import {
  goToLine,
  goToLocation,
  presentLocation,
  programIn,
  programs,
  removeProgram,
  type ProgramLocation,
  type Program,
} from '../../hp41/program/programs.ts';
import type { Page } from '../context.ts';
import type { Calculator } from '../../hp41/state.ts';
import { draftOf } from './draft.ts';
import { changeCalculator, indexOfCopy, listingOf } from './memory.ts';

const fileStem = ({ labels: [label = ''] }: Program): string =>
  label.replace(/[^\w+-]/g, '') || 'program';

export type Programs = ReturnType<typeof createPrograms>;

export function createPrograms(page: Page) {
  const { text, platform, dialogs, preferences, session } = page;
  const calculator = createMemo(() => session.desk().calculator);
  const isRunning = createMemo(() => runsProgram(calculator()));
  const lines = createMemo(() => calculator().lines);
  const all = createMemo(on(lines, () => programs(calculator())));
  // At full speed the pointer is a blur, so it is shown where it last stood.
  const isBlurred = (): boolean =>
    preferences.settings().pace === 'full' && waitingFor(calculator())?.kind === 'lines';
  const shown = createMemo<Calculator>((last) => (last && isBlurred() ? last : calculator()));
  const location = createMemo(() => presentLocation(shown()));
  const slots = createMemo(() => calculator().slots);
  const firstLine = createMemo(() => spanAt(shown()).first);
  /** The module that holds the pointer, if it is not in program memory. */
  const module = createMemo(() => slots()[slotAt(firstLine())] ?? null);
  /** The program that holds the pointer. */
  const present = createMemo(
    on([lines, slots, firstLine], () => programIn(shown(), spanAt(shown()))),
  );
  const listing = (): string => listingOf(calculator(), present());
  const goToLineOfPresent = (line: number): void =>
    void changeCalculator(page, (before) => goToLine(before, line));

  /** Out of PRGM mode and of the built-in game, the key runs the program that is shown. */
  function pressInProgram(key: KeyName): void {
    void changeCalculator(page, (before) => ({ ...atRest(before), inModule: null }));
    session.send([key]);
  }

  return {
    all,
    location,
    present,
    slots,
    module,
    isPrivate: () => isInPrivateProgram(shown()),
    lacksPrinter: () =>
      !slots()[PRINTER_SLOT] && all().some(({ instructions }) => usesPrinter(instructions)),
    isEmpty: () => present().instructions.length <= 1,
    freeRegisters: () => Math.max(freeRegisters(calculator()), 0),
    isRunning,
    goTo: (to: ProgramLocation): void =>
      void changeCalculator(page, (before) => goToLocation(before, to)),
    goToLine: goToLineOfPresent,
    step: () => pressInProgram('SST'),
    stepBack: () => goToLineOfPresent(location().line > 1 ? location().line - 1 : Infinity),
    runOrStop: () => (isRunning() ? changeCalculator(page, atRest) : pressInProgram('R/S')),

    edit: () => draftOf(page).open(listing(), listing()),

    listing,
    download(ending: 'txt' | 'raw'): void {
      const name = `${fileStem(present())}.${ending}`;
      platform.download(name, makeProgramFile(name, present().instructions, slots()));
    },
    async remove(): Promise<void> {
      const [program, name] = [
        present(),
        text().programs.name(present().labels, location().program),
      ];
      if (!(await dialogs.ask(text().programs.askToDelete(name)))) return;
      await changeCalculator(page, (before) => {
        const index = indexOfCopy(before, listingOf(before, program));
        return index === undefined ? before : removeProgram(before, index);
      });
    },
  };
}
