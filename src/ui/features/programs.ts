/** Program memory as the Programs panel shows it, steps it, and passes it in and out. */
import { createMemo, createSignal, on, type Accessor } from 'solid-js';
import { makeListing, parseListing } from '../../formats/programs/listing.ts';
import {
  makeProgramFile,
  moduleWarning,
  parseProgramFile,
  withPrograms,
} from '../../formats/programs/load.ts';
import { atRest } from '../../hp41/calculator.ts';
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
import type { Instruction } from '../../hp41/state.ts';
import type { Calculator } from '../../hp41/state.ts';
import { rested } from '../../match/play.ts';
import { withAllWords } from '../state/allWords.ts';
import type { Page } from '../state/page.ts';

/** A listing that is being typed or pasted. */
export interface Manuscript {
  readonly text: string;
  /** The listing of the program that it will replace, as that stood when editing began. */
  readonly original: string | null;
}

export interface Programs {
  readonly all: Accessor<readonly Program[]>;
  readonly place: Accessor<Place>;
  /** The program that holds the pointer. */
  readonly present: Accessor<Program>;
  readonly isEmpty: Accessor<boolean>;
  readonly freeRegisters: Accessor<number>;
  readonly isRunning: Accessor<boolean>;
  readonly goTo: (place: Place) => void;
  readonly step: () => void;
  readonly stepBack: () => void;
  readonly runOrStop: () => void;

  readonly manuscript: Accessor<Manuscript | null>;
  readonly write: (text?: string) => void;
  readonly edit: () => void;
  readonly discard: () => void;
  /** These two answer with their words of success, or throw and change nothing. */
  readonly keep: (text: string) => string;
  readonly loadFile: (name: string, bytes: Uint8Array) => string;

  readonly listing: () => string;
  readonly download: (ending: 'txt' | 'raw') => void;
  readonly remove: () => Promise<void>;
}

const NO_PROGRAM: Program = { instructions: [], labels: [], bytes: 0 };

const listingOf = ({ instructions }: Program): string => makeListing(instructions);

const fileStem = ({ labels: [label = ''] }: Program): string =>
  label.replace(/[^\w+-]/g, '') || 'program';

export function createPrograms(page: Page): Programs {
  const { ports, text, dialogs, preferences, session, view, actions } = withAllWords(page);
  const calculator = createMemo(() => session.current().calculator);
  const isRunning = createMemo(() => calculator().activity !== 'stopped');
  const lines = createMemo(() => calculator().lines);
  const all = createMemo(on(lines, () => programs(calculator())));
  // At full speed the pointer is a blur, so it is shown where it last stood.
  const isBlurred = (): boolean =>
    preferences.settings().pace === 'full' && waitingFor(calculator())?.kind === 'lines';
  const place = createMemo<Place>((last) =>
    last && isBlurred() ? last : presentPlace(calculator()),
  );
  const present = createMemo(() => all()[place().program] ?? NO_PROGRAM);
  const [manuscript, setManuscript] = createSignal<Manuscript | null>(null);

  /** A game is suspended and a replay closed, so that the calculator is free for its programs. */
  function change(update: (before: Calculator) => Calculator): void {
    actions.intervene((before) => {
      const desk = before.calculator.programMode ? before : rested(before);
      return { ...desk, calculator: update(desk.calculator) };
    });
    view.setViewing(null);
  }

  const goTo = (to: Place): void => change((before) => goToPlace(before, to));

  /** Out of PRGM mode and of the built-in game, the key runs the program that is shown. */
  function pressInProgram(key: KeyName): void {
    change((before) => ({ ...atRest(before), inModule: null }));
    session.send([key]);
  }

  function load(instructions: readonly Instruction[], replaced?: number): string {
    change((before) => withPrograms(before, instructions, replaced));
    setManuscript(null);
    const warning = moduleWarning(instructions)?.(text().problems);
    const [label] = present().labels;
    return [text().programs.loaded(instructions.length, label), warning].filter(Boolean).join(' ');
  }

  function keep(written: string): string {
    // A program that has been changed or deleted meanwhile is not written over.
    const isOriginal = (program: Program): boolean => listingOf(program) === manuscript()?.original;
    const replaced = isOriginal(present()) ? place().program : all().findIndex(isOriginal);
    return load(parseListing(written), replaced < 0 ? undefined : replaced);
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

    manuscript,
    write: (written = '') => setManuscript({ text: written, original: null }),
    edit: () => setManuscript({ text: listingOf(present()), original: listingOf(present()) }),
    discard: () => setManuscript(null),
    keep,
    loadFile: (name, bytes) => load(parseProgramFile(name, bytes)),

    listing: () => listingOf(present()),
    download(ending) {
      const name = `${fileStem(present())}.${ending}`;
      ports.exports.download(name, makeProgramFile(name, present().instructions));
    },
    async remove() {
      const [doomed, name] = [present(), text().programs.name(present().labels, place().program)];
      if (!(await dialogs.ask(text().programs.askToDelete(name)))) return;
      const index = all().indexOf(doomed);
      if (index >= 0) change((before) => removeProgram(before, index));
    },
  };
}
