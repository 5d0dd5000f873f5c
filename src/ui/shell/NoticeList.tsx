import { For, Show, type JSX } from 'solid-js';
import { usePage } from '../context.ts';
import { Button } from '../widgets/Button.tsx';
import { IconButton } from '../widgets/Icon.tsx';

export function NoticeList(): JSX.Element {
  const { text, notices } = usePage();
  return (
    <div class="notices stack" role="alert">
      <For each={notices.all()}>
        {(notice) => (
          <div class="panel">
            <p>{notice.words(text())}</p>
            <Show when={notice.action}>
              {(action) => <Button onClick={action().run}>{action().label(text())}</Button>}
            </Show>
            <IconButton
              icon="close"
              label={text().controls.dismiss}
              onClick={() => notices.dismiss(notice.id)}
            />
          </div>
        )}
      </For>
    </div>
  );
}
