/** Program memory as the Programs panel shows it, steps it, and passes it in and out. */
import { createMemo, on } from 'solid-js';
import { makeListing, parseListing } from '../../formats/programs/listing.ts';
import {
  makeProgramFile,
  moduleWarning,
  parseProgramFile,
  withPrograms,
} from '../../formats/programs/load.ts';
import { yamsProgram } from '../../formats/programs/yams.ts';
import { atRest, runsProgram } from '../../hp41/calculator.ts';
import { waitingFor } from '../../hp41/keyboard/advance.ts';
import type { KeyName } from '../../hp41/keys.ts';
import { freeRegisters } from '../../hp41/program/memory.ts';
import {
  goToPlace,
  presentPlace,
  programs,
  removeProgram,
  type Place,
  type Program,
} from '../../hp41/program/programs.ts';
import type { Calculator, Instruction } from '../../hp41/state.ts';
import { rested } from '../../match/play.ts';
import type { Page } from '../context.ts';
import { draftOf } from './draft.ts';

const NO_PROGRAM: Program = { instructions: [], labels: [], bytes: 0 };

const listingOf = ({ instructions }: Program): string => makeListing(instructions);

const fileStem = ({ labels: [label = ''] }: Program): string =>
  label.replace(/[^\w+-]/g, '') || 'program';

export type Programs = ReturnType<typeof createPrograms>;

export function createPrograms(page: Page) {
  const { platform, text, dialogs, preferences, session, screen } = page;
  const calculator = createMemo(() => session.desk().calculator);
  const isRunning = createMemo(() => runsProgram(calculator()));
  const lines = createMemo(() => calculator().lines);
  const all = createMemo(on(lines, () => programs(calculator())));
  // At full speed the pointer is a blur, so it is shown where it last stood.
  const isBlurred = (): boolean =>
    preferences.settings().pace === 'full' && waitingFor(calculator())?.kind === 'lines';
  const place = createMemo<Place>((last) =>
    last && isBlurred() ? last : presentPlace(calculator()),
  );
  /** The program that holds the pointer. */
  const present = createMemo(() => all()[place().program] ?? NO_PROGRAM);
  const draft = draftOf(page);
  let lastReceived = '';

  /** A game is suspended and a replay closed, so that the calculator is free for its programs. */
  function change(update: (before: Calculator) => Calculator): void {
    session.change((before) => {
      const desk = before.calculator.programMode ? before : rested(before);
      return { ...desk, calculator: update(desk.calculator) };
    });
    screen.showOwn();
  }

  const goTo = (to: Place): void => change((before) => goToPlace(before, to));

  /** Out of PRGM mode and of the built-in game, the key runs the program that is shown. */
  function pressInProgram(key: KeyName): void {
    change((before) => ({ ...atRest(before), inModule: null }));
    session.send([key]);
  }

  /** Returns the words of success, or throws and changes nothing. */
  function load(instructions: readonly Instruction[], replaced?: number): string {
    change((before) => withPrograms(before, instructions, replaced));
    const warning = moduleWarning(instructions)?.(text().problems);
    const [label] = present().labels;
    return [text().programs.loaded(instructions.length, label), warning].filter(Boolean).join(' ');
  }

  /** Puts the editor's text in memory. */
  function keep(written = draft.current()?.text ?? ''): string {
    const original = draft.current()?.original;
    // A program that has been changed or deleted meanwhile is not written over.
    const isOriginal = (program: Program): boolean => listingOf(program) === original;
    const replaced = isOriginal(present()) ? place().program : all().findIndex(isOriginal);
    const words = load(parseListing(written), replaced < 0 ? undefined : replaced);
    draft.close();
    return words;
  }

  /**
   * Takes a listing that was pasted or dropped beside the editor. It joins what is being typed there.
   * Otherwise it is loaded, and if it is refused it stays in the editor, to be mended.
   */
  function receive(written: string): string | undefined {
    const isTyped = draft.hasChanges() && draft.current()?.text !== lastReceived;
    if (isTyped) return void draft.type(`${draft.current()?.text.trimEnd()}\n${written}`);
    draft.open((lastReceived = written));
    return keep();
  }

  return {
    all,
    place,
    present,
    isEmpty: () => present().instructions.length <= 1,
    freeRegisters: () => Math.max(freeRegisters(calculator()), 0),
    isRunning,
    goTo,
    step: () => pressInProgram('SST'),
    stepBack: () => goTo({ ...place(), line: place().line > 1 ? place().line - 1 : Infinity }),
    runOrStop: () => (isRunning() ? change(atRest) : pressInProgram('R/S')),

    draft,
    edit: () => draft.open(listingOf(present()), listingOf(present())),
    keep,
    receive,
    loadFile(name: string, bytes: Uint8Array): string {
      const words = load(parseProgramFile(name, bytes));
      if (!draft.hasChanges()) draft.close();
      return words;
    },

    listing: () => listingOf(present()),
    download(ending: 'txt' | 'raw'): void {
      const name = `${fileStem(present())}.${ending}`;
      platform.download(name, makeProgramFile(name, present().instructions));
    },
    async remove(): Promise<void> {
      const [doomed, name] = [present(), text().programs.name(present().labels, place().program)];
      if (!(await dialogs.ask(text().programs.askToDelete(name)))) return;
      const index = all().indexOf(doomed);
      if (index >= 0) change((before) => removeProgram(before, index));
    },
  };
}

/** Saves our listing of YAMS, with the rules and letters in force. */
export function downloadListing({ platform, preferences }: Page, ending: 'txt' | 'raw'): void {
  const setup = preferences.nextSetup();
  const name = `${setup.rules.id}.${ending}`;
  platform.download(name, makeProgramFile(name, yamsProgram(setup)));
}
