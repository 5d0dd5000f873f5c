/** What is plugged in: the modules in the four ports, each with its programs, and extended memory. */
import { createMemo, For, Index, Show, type JSX } from 'solid-js';
import {
  hasPrinterFunctions,
  moduleWarnings,
  PrinterModuleError,
} from '../../../formats/modules/image.ts';
import { spellText } from '../../../formats/programs/spelling.ts';
import { functionsOfKind, PORTS, type Module } from '../../../hp41/module.ts';
import { extendedRegisters, MOST_MEMORY_MODULES } from '../../../hp41/modules/files/file.ts';
import { goToLabelOf } from '../../../hp41/program/programs.ts';
import type { Definition } from '../../../hp41/state.ts';
import { explain } from '../../../text/problem.ts';
import { usePage } from '../../context.ts';
import { placeOf } from '../../shell/place.ts';
import { bringIntoView } from '../../widgets/AttemptReport.tsx';
import { Button } from '../../widgets/Button.tsx';
import { FilePicker } from '../../widgets/files.tsx';
import { changeCalculator } from '../memory.ts';
import { AttachButton } from '../printer/PrinterPanel.tsx';
import { pluggingOf, type PlugOutcome } from './plugging.ts';
import './ports.css';

function Warnings(props: { readonly module: Module }): JSX.Element {
  const { text } = usePage();
  return (
    <>
      <For each={moduleWarnings(props.module)}>
        {(warning) => <p class="warning">{warning(text().problems)}.</p>}
      </For>
      <Show when={hasPrinterFunctions(props.module)}>
        <AttachButton />
      </Show>
    </>
  );
}

function Plugged(props: { readonly module: Module }): JSX.Element {
  const page = usePage();
  const { text } = page;
  const programs = createMemo(() => functionsOfKind(props.module, 'program'));

  /** As GTO does, and the programs' panel then shows it. */
  function goTo(program: Definition): void {
    void changeCalculator(page, (before) => goToLabelOf(before, program));
    placeOf(page).setWorkbenchView('programs');
  }

  return (
    <details>
      <summary>
        <b>{props.module.title}</b>{' '}
        <span class="soft">{text().ports.programs(programs().length)}</span>
      </summary>
      <div class="row labels">
        <For each={programs()}>
          {(program) => (
            <Button class="quiet" onClick={() => goTo(program)}>
              {spellText(program.name)}
            </Button>
          )}
        </For>
      </div>
      <Warnings module={props.module} />
      <Button onClick={() => pluggingOf(page).unplug(props.module)}>{text().ports.unplug}</Button>
    </details>
  );
}

function Report(props: { readonly outcome: PlugOutcome }): JSX.Element {
  const { text } = usePage();
  const module = (): Module | undefined =>
    'module' in props.outcome ? props.outcome.module : undefined;
  const summary = (outcome: PlugOutcome): string =>
    'module' in outcome
      ? text().ports.plugged(outcome.module.title)
      : text().problems.at(outcome.fileName, explain(outcome.error, text()));
  return (
    <div ref={bringIntoView} role="alert" class="outcome">
      <p class="report" classList={{ problem: !module() }}>
        {summary(props.outcome)}
      </p>
      <Show when={module()}>{(plugged) => <Warnings module={plugged()} />}</Show>
      <Show when={'error' in props.outcome && props.outcome.error instanceof PrinterModuleError}>
        <AttachButton />
      </Show>
    </div>
  );
}

function ExtendedMemory(): JSX.Element {
  const page = usePage();
  const { text, session } = page;
  const count = (): number => session.desk().calculator.memoryModules;

  /** The player may cancel the change, so the list is then reset to what is really plugged in. */
  async function choose(list: HTMLSelectElement): Promise<void> {
    await pluggingOf(page).setMemoryModules(list.selectedIndex);
    list.selectedIndex = count();
  }

  return (
    <label class="memory-modules">
      {text().ports.extendedMemory}
      <select onChange={({ target }) => choose(target)}>
        <Index each={Array<number>(MOST_MEMORY_MODULES + 1).fill(0)}>
          {(_, modules) => (
            <option selected={modules === count()}>
              {text().ports.memoryModules(modules, extendedRegisters(modules))}
            </option>
          )}
        </Index>
      </select>
    </label>
  );
}

export function PortsPanel(): JSX.Element {
  const page = usePage();
  const { text, session } = page;
  const plugging = pluggingOf(page);
  return (
    <section class="ports panel" aria-label={text().workbench.views.ports}>
      <p class="soft">{text().ports.about}</p>
      <ol>
        <For each={PORTS}>
          {(port) => (
            <li>
              <Show
                when={session.desk().calculator.slots[port]}
                keyed
                fallback={<span class="soft">{text().ports.empty}</span>}
              >
                {(module) => <Plugged module={module} />}
              </Show>
            </li>
          )}
        </For>
      </ol>
      <FilePicker multiple onFiles={plugging.plugFiles}>
        {text().ports.open}
      </FilePicker>
      <For each={plugging.outcomes()}>{(outcome) => <Report outcome={outcome} />}</For>
      <ExtendedMemory />
    </section>
  );
}
