/** The 82143A printer: its tape, its switch and its two keys. */
import { createMemo, Show, type JSX } from 'solid-js';
import { LIMITS } from '../../../formats/limits.ts';
import { plainTape } from '../../../formats/tape.ts';
import { PRINTER_MODES, type PrinterMode } from '../../../hp41/printer.ts';
import { gameHasKeyboard } from '../../../match/step.ts';
import { tapeOf } from '../../calculator/tape.ts';
import { usePage } from '../../context.ts';
import { placeOf } from '../../shell/place.ts';
import { AttemptReport } from '../../widgets/AttemptReport.tsx';
import { createAttempts } from '../../widgets/attempts.ts';
import { Button } from '../../widgets/Button.tsx';
import { Choice } from '../../widgets/fields.tsx';
import { pluggingOf } from '../ports/plugging.ts';
import { Paper } from './Paper.tsx';
import './printer.css';

/** Attaches the printer and shows it. Once it is attached, the button goes. */
export function AttachButton(): JSX.Element {
  const page = usePage();
  const { text } = page;
  function attach(): void {
    void pluggingOf(page).setPrinter('man');
    placeOf(page).setWorkbenchView('printer');
  }
  return (
    <Show when={!page.session.desk().calculator.printer}>
      <Button onClick={attach}>{text().printer.attach}</Button>
    </Show>
  );
}

export function PrinterOffer(props: { readonly reason: string }): JSX.Element {
  return (
    <div class="printer-offer">
      <p>{props.reason}</p>
      <AttachButton />
    </div>
  );
}

function Controls(props: { readonly mode: PrinterMode }): JSX.Element {
  const page = usePage();
  const { text, session } = page;
  return (
    <>
      <div class="row keys" translate="no">
        <Button disabled={gameHasKeyboard(session.desk())} onClick={() => session.send(['PRINT'])}>
          PRINT
        </Button>
        <Button onClick={() => session.send(['ADVANCE'])}>ADVANCE</Button>
      </div>
      <Choice
        label={text().printer.modes[props.mode]}
        value={props.mode}
        choices={PRINTER_MODES}
        wordsOf={(mode) => ({ label: mode.toUpperCase() })}
        onChange={pluggingOf(page).setPrinter}
      />
    </>
  );
}

export function PrinterPanel(): JSX.Element {
  const page = usePage();
  const { text, platform, dialogs, session } = page;
  const [tape, attempts] = [tapeOf(page), createAttempts(page)];
  const mode = createMemo(() => session.desk().calculator.printer?.mode);
  const hasLines = createMemo(() => tape.current().lines.length > 0);
  const asText = (): string => plainTape(tape.current().lines);

  const copy = async (): Promise<string> =>
    (await platform.copyToClipboard(asText())) ? text().printer.copied : text().printer.notCopied;

  async function tearOff(): Promise<void> {
    if (await dialogs.ask(text().printer.askToTearOff)) await tape.tearOff();
  }

  return (
    <section class="printer panel" aria-label={text().workbench.views.printer}>
      <Show when={tape.current().dropped > 0}>
        <small>{text().printer.dropped(LIMITS.tapeLines, tape.current().dropped)}</small>
      </Show>
      <Show when={mode() || hasLines()}>
        <Paper tape={tape.current()} />
      </Show>
      <Show when={mode()} fallback={<PrinterOffer reason={text().printer.about} />}>
        {(present) => <Controls mode={present()} />}
      </Show>
      <div class="row transfers">
        <Show when={mode() || hasLines()}>
          <Button disabled={!hasLines()} onClick={() => attempts.attempt(copy)}>
            {text().programs.copy}
          </Button>
          <Button disabled={!hasLines()} onClick={() => platform.download('tape.txt', asText())}>
            {text().programs.saveText}
          </Button>
          <Button disabled={!hasLines()} onClick={() => attempts.attempt(tearOff)}>
            {text().printer.tearOff}
          </Button>
        </Show>
        <Show when={mode()}>
          <Button onClick={() => pluggingOf(page).setPrinter(null)}>{text().printer.detach}</Button>
        </Show>
      </div>
      <AttemptReport of={attempts} />
    </section>
  );
}
