/** The menu: a row in the masthead, and a dialog where the screen has no room for that row. */
import { createMemo, For, type JSX } from 'solid-js';
import { inProgress } from '../match/desk.ts';
import type { Dictionary } from '../text/english.ts';
import { usePage, type Page } from './context.ts';
import { loadChunk } from './shell/notices.ts';
import { placeOf } from './shell/place.ts';
import { Button } from './widgets/Button.tsx';
import { Dialog } from './widgets/Dialog.tsx';
import { Icon, IconButton } from './widgets/Icon.tsx';

const IN_ROW = ['help', 'example', 'games', 'records', 'settings'] as const;
type Item = (typeof IN_ROW)[number] | 'newGame' | 'scores' | 'workbench';

async function watchExample(page: Page): Promise<void> {
  const sources = await loadChunk(page, (text) => text.menu.example, import('./replay/sources.ts'));
  sources?.watchExample(page);
}

function choose(page: Page, item: Item): void {
  if (item === 'example') return void watchExample(page);
  if (item !== 'workbench') return page.dialogs.open(item);
  page.dialogs.close();
  placeOf(page).show(item);
}

function MenuItem(props: { readonly item: Item }): JSX.Element {
  const page = usePage();
  const words = (): Dictionary['menu'] => page.text().menu;
  const note = (): string | undefined => words().notes[props.item];
  return (
    <Button
      class="quiet"
      data-item={props.item}
      aria-label={words()[props.item]}
      title={note()}
      onClick={() => choose(page, props.item)}
    >
      <Icon name={props.item} />
      <span>
        {words()[props.item]} <small>{note()}</small>
      </span>
    </Button>
  );
}

export function Menu(): JSX.Element {
  const page = usePage();
  const { text, dialogs, screen } = page;
  const place = placeOf(page);
  const isPlay = (): boolean => place.current() === 'play';
  const isInGame = createMemo(
    () => isPlay() && (inProgress(screen.board()) || screen.showsReplay()),
  );
  return (
    <nav
      aria-label={text().menu.label}
      data-place={place.current()}
      classList={{ 'in-game': isInGame() }}
    >
      <For each={IN_ROW}>{(item) => <MenuItem item={item} />}</For>
      <Button class="other-place" onClick={() => place.show(isPlay() ? 'workbench' : 'play')}>
        <Icon name={isPlay() ? 'workbench' : 'dice'} />
        {isPlay() ? text().workbench.title : text().workbench.leave}
      </Button>
      <IconButton icon="menu" label={text().menu.label} onClick={() => dialogs.open('menu')} />
    </nav>
  );
}

export function MenuDialog(): JSX.Element {
  const page = usePage();
  const { text, screen } = page;
  const items = (): Item[] => [
    'newGame',
    ...(screen.status() === 'idle' ? [] : (['scores'] as const)),
    ...IN_ROW,
    ...(placeOf(page).current() === 'play' ? (['workbench'] as const) : []),
  ];
  return (
    <Dialog title={text().menu.label} narrow>
      <div class="menu">
        <For each={items()}>{(item) => <MenuItem item={item} />}</For>
      </div>
    </Dialog>
  );
}
