import { createMemo, lazy, Show, type Component, type JSX } from 'solid-js';
import { Scorecard } from '../play/Scorecard.tsx';
import type { DialogName } from '../state/dialogs.ts';
import { usePage } from '../widgets/context.ts';
import { Dialog } from '../widgets/Dialog.tsx';
import { Boss } from './Boss.tsx';

function AllScores(): JSX.Element {
  const { text } = usePage();
  return (
    <Dialog title={text().scorecard.allScores}>
      <Scorecard />
    </Dialog>
  );
}

const DIALOGS: Record<DialogName, Component> = {
  settings: lazy(() => import('./Settings.tsx')),
  help: lazy(() => import('./Help.tsx')),
  records: lazy(() => import('./Records.tsx')),
  games: lazy(() => import('./Games.tsx')),
  review: lazy(() => import('../coach/Review.tsx')),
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
