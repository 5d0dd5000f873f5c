/** Brings listings and files into program memory, and asks before that costs anything. */
import { createSignal } from 'solid-js';
import { LIMITS } from '../../formats/limits.ts';
import { isModuleName } from '../../formats/modules/image.ts';
import { LineError, type ParsedProgramFile } from '../../formats/programs/lines.ts';
import {
  marksIn,
  parseListing,
  type Listing,
  type ListingOptions,
  type Marks,
} from '../../formats/programs/listing/parse.ts';
import {
  namesakesOf,
  parseProgramFile,
  refuseMissingRegisters,
  sizeForRoom,
  withPrograms,
  withSize,
} from '../../formats/programs/load.ts';
import { decodeText } from '../../formats/text.ts';
import { globalLabelsIn, programs } from '../../hp41/program/programs.ts';
import type { Calculator, Instruction } from '../../hp41/state.ts';
import type { Page } from '../context.ts';
import { bytesIn } from '../widgets/attempts.ts';
import { draftOf, isEditOf } from './draft.ts';
import { changeCalculator, indexOfCopy, listingOf } from './memory.ts';
import { pluggingOf } from './ports/plugging.ts';

/** What came of one listing or file. One that has doubts is `waiting` in the editor. */
export type Outcome = { readonly fileName?: string } & (
  | { readonly kind: 'loaded'; readonly file: ParsedProgramFile; readonly label?: string }
  | { readonly kind: 'declined' }
  | { readonly kind: 'waiting'; readonly text: string }
  | { readonly kind: 'refused'; readonly error: unknown }
);

export type Loading = ReturnType<typeof createLoading>;

export function createLoading(page: Page) {
  const { text, dialogs, session } = page;
  const draft = draftOf(page);
  const [outcomes, setOutcomes] = createSignal<readonly Outcome[]>([]);
  /** The text that was last tried and did not go in, and the line of it that was refused, if any. */
  const [heldBack, setHeldBack] = createSignal<{ readonly text: string; readonly line?: number }>();
  /** The last paste. While the editor holds just that, it holds nothing that was typed. */
  let lastReceived = '';

  const calculator = (): Calculator => session.desk().calculator;
  const original = (): string | null => draft.current()?.original ?? null;

  const isHeldBack = (): boolean =>
    heldBack() !== undefined && heldBack()?.text === draft.current()?.text;

  const optionsFor = (written: string): ListingOptions => ({
    isEdited: isEditOf(original(), written),
    slots: calculator().slots,
  });

  /** The program that the editor's text will replace, while memory still has it. */
  function editedProgram():
    { readonly name: string; readonly labels: readonly string[] } | undefined {
    const index = indexOfCopy(calculator(), original()) ?? -1;
    const labels = programs(calculator())[index]?.labels;
    return labels && { name: text().programs.name(labels, index), labels };
  }

  /** Whether to replace the edited program, or to keep both. It asks if that would lose a label. */
  async function askToOverwrite(
    instructions: readonly Instruction[],
    isEdited = false,
  ): Promise<boolean | 'other'> {
    const edited = editedProgram();
    if (!edited) return true;
    const kept = globalLabelsIn(instructions);
    const lost = edited.labels.filter((label) => !kept.includes(label));
    const isSameProgram = edited.labels.length > 0 ? lost.length === 0 : isEdited;
    return isSameProgram || dialogs.choose(text().programs.askToOverwrite(edited.name, lost));
  }

  /** Gives the listings of the programs to replace, or null to load nothing. */
  async function askToReplace(
    instructions: readonly Instruction[],
    original: string | null,
  ): Promise<readonly string[] | null> {
    const edited = indexOfCopy(calculator(), original);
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
      const edited = indexOfCopy(memory, original);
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

  /** Puts the editor's text in memory. Its doubts stop that unless the person has been shown them. */
  async function putInMemory(
    written = draft.current()?.text ?? '',
    doubts: 'accepted' | 'unseen' = 'accepted',
  ): Promise<void> {
    const options = optionsFor(written);
    let listing: Listing | undefined;
    setOutcomes([]);
    try {
      listing = parseListing(written, options);
      if (doubts === 'unseen' && listing.doubts.length > 0) {
        setHeldBack({ text: written });
        return void setOutcomes([{ kind: 'waiting', text: written }]);
      }
      const answer = await askToOverwrite(listing.instructions, options.isEdited);
      const outcome: Outcome = answer
        ? await load(listing, answer === 'other' ? null : original())
        : { kind: 'declined' };
      if (outcome.kind === 'loaded') draft.close();
      setOutcomes([outcome]);
    } catch (error) {
      const place = error instanceof LineError ? error.place : undefined;
      const line =
        place && ('textLine' in place ? place.textLine : listing?.textLines[place.instruction]);
      setHeldBack({ text: written, line });
      setOutcomes([{ kind: 'refused', error }]);
    }
  }

  const holdsTypedText = (): boolean =>
    draft.hasChanges() && draft.current()?.text !== lastReceived;

  /** Adds a listing to what is being typed in the editor, or else opens the editor with it. */
  function bringToEditor(written: string): void {
    if (holdsTypedText()) draft.type(`${draft.current()?.text.trimEnd()}\n${written}`);
    else draft.open((lastReceived = written));
  }

  /** Takes a listing that was pasted or dropped. It stays in the editor if it is refused or has doubts. */
  async function receive(written: string): Promise<void> {
    bringToEditor(written);
    if (!holdsTypedText()) await putInMemory(written, 'unseen');
  }

  async function loadFile(file: File): Promise<Outcome> {
    try {
      const bytes = await bytesIn(file, LIMITS.programBytes);
      const parsed = parseProgramFile(file.name, bytes, calculator().slots);
      return parsed.doubts.length > 0
        ? { kind: 'waiting', text: decodeText(bytes) }
        : await load(parsed);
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
    const waiting = outcomes().flatMap((outcome) =>
      outcome.kind === 'waiting' ? outcome.text : [],
    );
    if (waiting.length === 0) return;
    bringToEditor(waiting.join('\n'));
    setHeldBack({ text: lastReceived });
  }

  return {
    outcomes,
    forget: (): void => void setOutcomes([]),
    isHeldBack,
    refusedLine: () => (isHeldBack() ? heldBack()?.line : undefined),
    editedProgram,
    holdsTypedText,
    marks: (): Marks =>
      marksIn(draft.current()?.text ?? '', optionsFor(draft.current()?.text ?? '')),
    putInMemory,
    receive,
    loadFiles,
  };
}
