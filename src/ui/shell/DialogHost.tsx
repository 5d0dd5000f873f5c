import { createMemo, Show, type Component, type JSX } from 'solid-js';
import { usePage } from '../context.ts';
import type { DialogName } from '../dialogs.tsx';
import { Button } from '../widgets/Button.tsx';
import { Dialog } from '../widgets/Dialog.tsx';

export function DialogHost(props: {
  readonly dialogs: Record<DialogName, Component>;
}): JSX.Element {
  const { text, dialogs } = usePage();
  const open = createMemo(() => {
    const name = dialogs.current();
    return name && props.dialogs[name];
  });
  return (
    <>
      <Show when={open()} keyed>
        {(Open) => <Open />}
      </Show>
      <Show when={dialogs.confirmation()} keyed>
        {({ title, text: question, yes, other, answer }) => (
          <Dialog title={title} narrow onClose={() => answer(false)}>
            <p>{question}</p>
            <div class="row">
              <Button class="primary" onClick={() => answer(true)}>
                {yes}
              </Button>
              {other && <Button onClick={() => answer('other')}>{other}</Button>}
              <Button autofocus onClick={() => answer(false)}>
                {text().controls.cancel}
              </Button>
            </div>
          </Dialog>
        )}
      </Show>
    </>
  );
}
