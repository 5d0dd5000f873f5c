/** The menu: a row in the masthead, and a dialog where the screen has no room for that row. */
import { For, Show, type JSX } from 'solid-js';
import { usePage, type Page } from './context.ts';
import { loadChunk } from './shell/notices.ts';
import { placeOf } from './shell/place.ts';
import { Button } from './widgets/Button.tsx';
import { Dialog } from './widgets/Dialog.tsx';
import { Icon, IconButton } from './widgets/Icon.tsx';

const ITEMS = ['help', 'example', 'games', 'records', 'settings'] as const;
type Item = (typeof ITEMS)[number] | 'newGame';

async function watchExample(page: Page): Promise<void> {
  const sources = await loadChunk(page, (text) => text.menu.example, import('./replay/sources.ts'));
  sources?.watchExample(page);
}

function MenuItem(props: { readonly item: Item }): JSX.Element {
  const page = usePage();
  return (
    <Button
      class="quiet"
      data-item={props.item}
      onClick={() =>
        props.item === 'example' ? watchExample(page) : page.dialogs.open(props.item)
      }
    >
      <Icon name={props.item} />
      {page.text().menu[props.item]}
    </Button>
  );
}

export function Menu(): JSX.Element {
  const page = usePage();
  const { text, dialogs } = page;
  const place = placeOf(page);
  const isPlay = (): boolean => place.current() === 'play';
  return (
    <nav aria-label={text().menu.label} data-place={place.current()}>
      <For each={ITEMS}>{(item) => <MenuItem item={item} />}</For>
      <Button class="other-place" onClick={() => place.show(isPlay() ? 'workbench' : 'play')}>
        <Icon name={isPlay() ? 'programs' : 'dice'} />
        {isPlay() ? text().workbench.title : text().workbench.leave}
      </Button>
      <IconButton icon="menu" label={text().menu.label} onClick={() => dialogs.open('menu')} />
    </nav>
  );
}

export function MenuDialog(): JSX.Element {
  const { text, dialogs, screen } = usePage();
  return (
    <Dialog title={text().menu.label} narrow>
      <div class="menu">
        <For each={['newGame', ...ITEMS] as const}>{(item) => <MenuItem item={item} />}</For>
        <Show when={screen.status() !== 'idle'}>
          <Button class="quiet" onClick={() => dialogs.open('scores')}>
            <Icon name="table" />
            {text().scorecard.allScores}
          </Button>
        </Show>
      </div>
    </Dialog>
  );
}
