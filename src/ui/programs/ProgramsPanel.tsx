/** The workbench's programs: listing, stepping, editing, and bringing them in and out. */
import { createEffect, For, on, onCleanup, Show, type JSX } from 'solid-js';
import type { Program } from '../../hp41/program/programs.ts';
import { usePage } from '../context.ts';
import { pastedListingOf } from '../input/clipboard.ts';
import { TEXT_FIELDS, within } from '../input/devices/targets.ts';
import { AttemptReport } from '../widgets/AttemptReport.tsx';
import { createAttempts, type Attempts } from '../widgets/attempts.ts';
import { Button } from '../widgets/Button.tsx';
import { Toggle } from '../widgets/fields.tsx';
import { FilePicker } from '../widgets/files.tsx';
import { BarcodeButton } from './BarcodeButton.tsx';
import { draftOf } from './draft.ts';
import { Editor } from './Editor.tsx';
import { KeyScript } from './KeyScript.tsx';
import { ProgramLines } from './ProgramLines.tsx';
import { createLoading, type Loading } from './loading.ts';
import { Outcomes } from './Outcomes.tsx';
import { PrinterOffer } from './printer/PrinterPanel.tsx';
import { createPrograms, type Programs } from './programs.ts';
import { YamsSection } from './YamsSection.tsx';
import './programs.css';

interface Props {
  readonly programs: Programs;
  readonly loading: Loading;
  readonly attempts: Attempts;
}

/** In the workbench, what is dropped anywhere on the page is for this panel. */
function acceptDrops(loading: Loading): void {
  const listening = new AbortController();
  const options = { capture: true, signal: listening.signal };
  onCleanup(() => listening.abort());

  function drop(event: DragEvent): void {
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length === 0 && within(event, TEXT_FIELDS)) return;
    event.preventDefault();
    if (files.length > 0) void loading.loadFiles(files);
    else void loading.receive(event.dataTransfer?.getData('text/plain') ?? '');
  }

  window.addEventListener('dragover', (event) => event.preventDefault(), options);
  window.addEventListener('drop', drop, options);
}

function Chooser(props: Props): JSX.Element {
  const { text } = usePage();
  const name = ({ labels, instructions }: Program, index: number): string =>
    instructions.length > 1 ? text().programs.name(labels, index) : text().programs.newProgram;
  return (
    <div class="chooser">
      <select
        aria-label={text().programs.choose}
        onChange={({ target }) => props.programs.goTo({ program: target.selectedIndex, line: 0 })}
      >
        <For each={props.programs.all()}>
          {(program, index) => (
            <option selected={index() === props.programs.location().program}>
              {name(program, index())}
            </option>
          )}
        </For>
        <Show when={props.programs.module()}>
          {(module) => (
            <option selected disabled>
              {text().programs.inModule(
                module().title,
                props.programs.isPrivate() ? [] : props.programs.present().labels,
              )}
            </option>
          )}
        </Show>
      </select>
      <small>
        {text().programs.room(
          props.programs.isEmpty() ? 0 : props.programs.present().bytes,
          props.programs.freeRegisters(),
        )}
      </small>
    </div>
  );
}

function Stepper(props: Props): JSX.Element {
  const { text, preferences } = usePage();
  return (
    <>
      <div class="actions">
        <Button onClick={props.programs.stepBack}>
          {text().programs.back} <kbd>BST</kbd>
        </Button>
        <Button onClick={props.programs.step}>
          {text().programs.step} <kbd>SST</kbd>
        </Button>
        <Button class="primary grow" onClick={props.programs.runOrStop}>
          {props.programs.isRunning() ? text().programs.stop : text().programs.run} <kbd>R/S</kbd>
        </Button>
      </div>
      <Toggle
        {...text().programs.realPace}
        on={preferences.settings().pace === 'real'}
        onChange={(on) => preferences.remember({ pace: on ? 'real' : 'full' })}
      />
    </>
  );
}

function Transfers(props: Props): JSX.Element {
  const page = usePage();
  const { text, platform } = page;
  const copy = async (): Promise<string> =>
    (await platform.copyToClipboard(props.programs.listing()))
      ? text().programs.copied
      : text().programs.notCopied;
  return (
    <div class="row transfers">
      <Button onClick={() => props.attempts.attempt(() => draftOf(page).open(''))}>
        {text().programs.write}
      </Button>
      <FilePicker multiple onFiles={props.loading.loadFiles}>
        {text().programs.open}
      </FilePicker>
      <Show when={!props.programs.isEmpty() && !props.programs.module()}>
        <Button onClick={() => props.attempts.attempt(props.programs.edit)}>
          {text().programs.edit}
        </Button>
        <Button onClick={() => props.attempts.attempt(props.programs.remove)}>
          {text().programs.delete}
        </Button>
      </Show>
      <Show when={!props.programs.isEmpty() && !props.programs.isPrivate()}>
        <Button onClick={() => props.programs.download('txt')}>{text().programs.saveText}</Button>
        <Button onClick={() => props.programs.download('raw')}>{text().programs.saveRaw}</Button>
        <Button onClick={() => props.attempts.attempt(copy)}>{text().programs.copy}</Button>
        <BarcodeButton instructions={props.programs.present().instructions}>
          {text().programs.printBarcode}
        </BarcodeButton>
      </Show>
    </div>
  );
}

function Inspector(props: Props): JSX.Element {
  const { text } = usePage();
  return (
    <>
      <Chooser {...props} />
      <Show
        when={!props.programs.isEmpty() && !props.programs.isPrivate()}
        fallback={
          <p class="listing soft">
            {props.programs.isPrivate() ? text().programs.private : text().programs.empty}
          </p>
        }
      >
        <ProgramLines programs={props.programs} />
      </Show>
      <Show when={!props.programs.isEmpty()}>
        <Stepper {...props} />
      </Show>
      <Show when={props.programs.lacksPrinter()}>
        <PrinterOffer reason={text().printer.needed} />
      </Show>
      <Transfers {...props} />
      <YamsSection attempts={props.attempts} />
      <KeyScript attempts={props.attempts} />
    </>
  );
}

export function ProgramsPanel(): JSX.Element {
  const page = usePage();
  const { text } = page;
  const [loading, attempts] = [createLoading(page), createAttempts(page)];
  const parts = { programs: createPrograms(page), loading, attempts };
  const pasted = pastedListingOf(page);
  acceptDrops(loading);
  createEffect(on(pasted.waiting, (waiting) => waiting && void loading.receive(pasted.take())));
  // One report is shown at a time: whichever came last.
  createEffect(on(attempts.report, loading.forget, { defer: true }));
  // A change to the ports clears the report, which may have said that a module is missing.
  createEffect(on(parts.programs.slots, loading.forget, { defer: true }));
  return (
    <section class="programs panel" aria-label={text().workbench.views.programs}>
      <h2>{text().workbench.views.programs}</h2>
      <Show when={draftOf(page).current()} fallback={<Inspector {...parts} />}>
        <Editor loading={loading} />
      </Show>
      <Show when={loading.outcomes().length > 0} fallback={<AttemptReport of={attempts} />}>
        <Outcomes outcomes={loading.outcomes()} />
      </Show>
    </section>
  );
}
