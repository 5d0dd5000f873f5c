/** Plugs modules in and takes them out, and asks before that costs anything. */
import { createSignal } from 'solid-js';
import { LIMITS } from '../../../formats/limits.ts';
import { parseModuleFile, portOf, withModulePlugged } from '../../../formats/modules/image.ts';
import { spellText } from '../../../formats/programs/spelling.ts';
import type { Module } from '../../../hp41/module.ts';
import {
  filesLostWith,
  withMemoryModules,
  withModule,
  withPrinter,
} from '../../../hp41/modules/plugging.ts';
import type { PrinterMode } from '../../../hp41/printer.ts';
import type { Calculator } from '../../../hp41/state.ts';
import { oncePerPage } from '../../context.ts';
import { placeOf } from '../../shell/place.ts';
import { bytesIn } from '../../widgets/attempts.ts';

/** What came of one file. */
export type PlugOutcome = { readonly fileName: string } & (
  { readonly module: Module } | { readonly error: unknown }
);

export const pluggingOf = oncePerPage((page) => {
  const { text, dialogs, session } = page;
  const [outcomes, setOutcomes] = createSignal<readonly PlugOutcome[]>([]);

  /** A game or a program goes on meanwhile. */
  const change = (update: (before: Calculator) => Calculator): Promise<boolean> =>
    session.change((desk) => ({ ...desk, calculator: update(desk.calculator) }));

  async function plugFile(file: File): Promise<PlugOutcome> {
    try {
      const module = parseModuleFile(file.name, await bytesIn(file, LIMITS.moduleBytes));
      await change((before) => withModulePlugged(before, module));
      return { fileName: file.name, module };
    } catch (error) {
      return { fileName: file.name, error };
    }
  }

  /** One that is refused does not hold up the others. */
  async function plugFiles(files: readonly File[]): Promise<void> {
    if (files.length === 0) return;
    placeOf(page).setWorkbenchView('ports');
    setOutcomes([]);
    for (const file of files) {
      const outcome = await plugFile(file);
      setOutcomes((earlier) => [...earlier, outcome]);
    }
  }

  /** Another tab may change the ports while the question is open, so the module is sought afresh. */
  async function unplug(module: Module): Promise<void> {
    if (!(await dialogs.ask(text().ports.askToUnplug(module.title)))) return;
    setOutcomes([]);
    await change((before) => {
      const port = portOf(before, module);
      return port === undefined ? before : withModule(before, port, null);
    });
  }

  /**
   * Only the files that the question named may be lost. If others would be by the time it is
   * answered, nothing changes.
   */
  async function setMemoryModules(count: number): Promise<void> {
    const lostFrom = (calculator: Calculator): string[] =>
      filesLostWith(calculator, count).map(({ name }) => spellText(name.trimEnd()));
    const named = lostFrom(session.desk().calculator);
    if (named.length > 0 && !(await dialogs.ask(text().ports.askToLoseFiles(named)))) return;
    await change((before) =>
      lostFrom(before).every((name) => named.includes(name))
        ? withMemoryModules(before, count)
        : before,
    );
  }

  const setPrinter = (mode: PrinterMode | null): Promise<boolean> =>
    change((before) => withPrinter(before, mode));

  return { outcomes, plugFiles, unplug, setMemoryModules, setPrinter };
});
