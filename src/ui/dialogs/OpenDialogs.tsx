import { createMemo, Show, type Component, type JSX } from 'solid-js';
import { Scorecard } from '../play/Scorecard.tsx';
import type { DialogName } from '../state/dialogs.ts';
import type { Importer } from '../state/pieces.ts';
import { usePage } from '../widgets/context.ts';
import { Dialog } from '../widgets/Dialog.tsx';
import { lazyPiece } from '../widgets/lazyPiece.tsx';
import { Boss } from './Boss.tsx';

function AllScores(): JSX.Element {
  const { text } = usePage();
  return (
    <Dialog title={text().scorecard.allScores}>
      <Scorecard />
    </Dialog>
  );
}

const lazyDialog = (load: Importer<{ readonly default: Component }>): Component =>
  lazyPiece(load, ({ dialogs }) => {
    const name = dialogs.current();
    dialogs.close();
    return () => name && dialogs.open(name);
  });

const DIALOGS: Record<DialogName, Component> = {
  settings: lazyDialog(() => import('./Settings.tsx')),
  help: lazyDialog(() => import('./Help.tsx')),
  records: lazyDialog(() => import('./Records.tsx')),
  games: lazyDialog(() => import('./Games.tsx')),
  review: lazyDialog(() => import('../coach/Review.tsx')),
  // Not lazy: the boss does not wait for a download.
  boss: Boss,
  scores: AllScores,
};

export function OpenDialogs(): JSX.Element {
  const { text, dialogs } = usePage();
  const open = createMemo(() => {
    const name = dialogs.current();
    return name && DIALOGS[name];
  });
  return (
    <>
      <Show when={open()} keyed>
        {(Open) => <Open />}
      </Show>
      <Show when={dialogs.confirmation()} keyed>
        {({ title, text: question, yes, answer }) => (
          <Dialog title={title} narrow onClose={() => answer(false)}>
            <p>{question}</p>
            <div class="row">
              <button type="button" class="button primary" onClick={() => answer(true)}>
                {yes}
              </button>
              <button type="button" class="button" autofocus onClick={() => answer(false)}>
                {text().controls.cancel}
              </button>
            </div>
          </Dialog>
        )}
      </Show>
    </>
  );
}
