/** Brings listings and files into program memory, and asks before that costs anything. */
import { createSignal } from 'solid-js';
import { LIMITS } from '../../formats/limits.ts';
import { isModuleName } from '../../formats/modules/image.ts';
import { LineError, type ParsedProgramFile } from '../../formats/programs/lines.ts';
import { parseListing, type Listing } from '../../formats/programs/listing/parse.ts';
import {
  namesakesOf,
  parseProgramFile,
  refuseMissingRegisters,
  sizeForRoom,
  withPrograms,
  withSize,
} from '../../formats/programs/load.ts';
import { globalLabelsIn, programs } from '../../hp41/program/programs.ts';
import type { Calculator, Instruction } from '../../hp41/state.ts';
import type { Page } from '../context.ts';
import { fullTextOf } from '../shell/fullText.ts';
import { bytesIn } from '../widgets/attempts.ts';
import { draftOf } from './draft.ts';
import { changeCalculator, indexOfListing, listingOf } from './memory.ts';
import { pluggingOf } from './ports/plugging.ts';

/** What came of one listing or file. */
export type Outcome = { readonly fileName?: string } & (
  | { readonly kind: 'loaded'; readonly file: ParsedProgramFile; readonly label?: string }
  | { readonly kind: 'declined' }
  | { readonly kind: 'refused'; readonly error: unknown }
);

export type Loading = ReturnType<typeof createLoading>;

export function createLoading(page: Page) {
  const { dialogs, session } = page;
  const text = fullTextOf(page);
  const draft = draftOf(page);
  const [outcomes, setOutcomes] = createSignal<readonly Outcome[]>([]);
  /** The line of the editor that was refused, while the text is still the one that was tried. */
  const [refused, setRefused] = createSignal<{ readonly text: string; readonly line?: number }>();
  /** The last paste. While the editor holds just that, it holds nothing that was typed. */
  let lastReceived = '';

  const calculator = (): Calculator => session.desk().calculator;

  /** Gives the listings of the programs to replace, or null to load nothing. */
  async function askToReplace(
    instructions: readonly Instruction[],
    original: string | null,
  ): Promise<readonly string[] | null> {
    const edited = indexOfListing(calculator(), original);
    const indexes = namesakesOf(calculator(), instructions).filter((index) => index !== edited);
    const namesakes = programs(calculator()).filter((_, index) => indexes.includes(index));
    if (namesakes.length === 0) return [];
    const names = new Set(namesakes.map(({ labels }) => text().programs.name(labels, 0)));
    const answer = await dialogs.choose(text().programs.askToReplace([...names]));
    if (answer === 'other') return [];
    return answer ? namesakes.map((program) => listingOf(calculator(), program)) : null;
  }

  function askToResize(size: number): Promise<boolean> {
    const { registers } = calculator();
    const lost = registers.slice(size).filter((value) => value !== 0);
    return dialogs.ask(text().programs.askToResize(size, registers.length, lost.length));
  }

  /** Throws and changes nothing if the file cannot go in. */
  async function load(file: ParsedProgramFile, original: string | null = null): Promise<Outcome> {
    const { instructions } = file;
    refuseMissingRegisters(instructions);
    const namesakes = await askToReplace(instructions, original);
    if (!namesakes) return { kind: 'declined' };
    // Another tab may change memory while a question is open, so programs are known by their listings.
    const replacedIn = (memory: Calculator): number[] => {
      const edited = indexOfListing(memory, original);
      return programs(memory).flatMap((program, index) =>
        index === edited || namesakes.includes(listingOf(memory, program)) ? [index] : [],
      );
    };
    const size = sizeForRoom(calculator(), instructions, replacedIn(calculator()));
    const isResized = size !== undefined && (await askToResize(size));
    await changeCalculator(page, (before) =>
      withPrograms(isResized ? withSize(before, size) : before, instructions, replacedIn(before)),
    );
    return { kind: 'loaded', file, label: globalLabelsIn(instructions.slice(0, 1))[0] };
  }

  /** Puts the editor's text in memory. */
  async function putInMemory(written = draft.current()?.text ?? ''): Promise<void> {
    const original = draft.current()?.original ?? null;
    let listing: Listing | undefined;
    setOutcomes([]);
    try {
      listing = parseListing(written, { isEdited: original !== null, slots: calculator().slots });
      const outcome = await load(listing, original);
      if (outcome.kind === 'loaded') draft.close();
      setOutcomes([outcome]);
    } catch (error) {
      const place = error instanceof LineError ? error.place : undefined;
      const line =
        place && ('textLine' in place ? place.textLine : listing?.textLines[place.instruction]);
      setRefused({ text: written, line });
      setOutcomes([{ kind: 'refused', error }]);
    }
  }

  /**
   * Takes a listing that was pasted or dropped beside the editor. It joins what is being typed there.
   * Otherwise it is loaded, and if it is refused it stays in the editor, to be mended.
   */
  async function receive(written: string): Promise<void> {
    const isTyped = draft.hasChanges() && draft.current()?.text !== lastReceived;
    if (isTyped) return draft.type(`${draft.current()?.text.trimEnd()}\n${written}`);
    draft.open((lastReceived = written));
    return putInMemory();
  }

  async function loadFile(file: File): Promise<Outcome> {
    try {
      const bytes = await bytesIn(file, LIMITS.programBytes);
      return await load(parseProgramFile(file.name, bytes, calculator().slots));
    } catch (error) {
      return { kind: 'refused', error };
    }
  }

  /** One that is refused does not hold up the others. Modules go first, as listings may need them. */
  async function loadFiles(files: readonly File[]): Promise<void> {
    setOutcomes([]);
    const modules = files.filter(({ name }) => isModuleName(name));
    await pluggingOf(page).plugFiles(modules);
    for (const file of files.filter((it) => !modules.includes(it))) {
      const outcome = await loadFile(file);
      setOutcomes((earlier) => [...earlier, { ...outcome, fileName: file.name }]);
      if (outcome.kind === 'loaded' && !draft.hasChanges()) draft.close();
    }
  }

  return {
    outcomes,
    forget: (): void => void setOutcomes([]),
    refusedLine: () => (refused()?.text === draft.current()?.text ? refused()?.line : undefined),
    putInMemory,
    receive,
    loadFiles,
  };
}
