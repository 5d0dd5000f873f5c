import { createEffect, For, Show, type JSX } from 'solid-js';
import { Calculator } from './calculator/Calculator.tsx';
import { OpenDialogs } from './dialogs/OpenDialogs.tsx';
import { phoneView } from './features/layout.ts';
import { PlayPanel } from './play/PlayPanel.tsx';
import { Scorecard } from './play/Scorecard.tsx';
import { Tools } from './play/Tools.tsx';
import { ViewBar } from './play/ViewBar.tsx';
import type { DialogName } from './state/dialogs.ts';
import { Button } from './widgets/Button.tsx';
import { Icon, IconButton } from './widgets/Icon.tsx';
import { usePage } from './widgets/context.ts';
import { lazyPiece } from './widgets/lazyPiece.tsx';
import './layout.css';
import './phone.css';

const FinalStandings = lazyPiece(() => import('./play/FinalStandings.tsx'));
const ProgramsPanel = lazyPiece(
  () => import('./programs/ProgramsPanel.tsx'),
  ({ view }) => {
    view.setProgramsAreOut(false);
    return () => view.setProgramsAreOut(true);
  },
);

const LiveChances = lazyPiece(() => import('./coach/LiveChances.tsx'));

function Menu(): JSX.Element {
  const page = usePage();
  const choose = async (item: 'example' | DialogName): Promise<void> => {
    if (item !== 'example') page.dialogs.open(item);
    else
      await page.pieces.use(
        () => import('./features/watch.ts'),
        ({ watchExample }) => watchExample(page),
      );
  };
  return (
    <nav aria-label={page.text().menu.label}>
      <For each={['help', 'example', 'games', 'records', 'settings'] as const}>
        {(item) => (
          <Button class="quiet" onClick={() => choose(item)}>
            <Icon name={item} />
            <span>{page.text().menu[item]}</span>
          </Button>
        )}
      </For>
    </nav>
  );
}

function NoticeList(): JSX.Element {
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
              onClick={() => notices.dismiss(notice.words)}
            />
          </div>
        )}
      </For>
    </div>
  );
}

export function App(): JSX.Element {
  const page = usePage();
  const { text, language, dialogs, preferences, view } = page;
  createEffect(() => (document.documentElement.dataset.theme = preferences.settings().theme));
  createEffect(() => (document.documentElement.lang = language.code()));
  createEffect(() => document.body.classList.toggle('awaiting-language', language.isAwaited()));
  return (
    <>
      <header class="masthead">
        <h1>
          HP-41 <span>Yams</span>
        </h1>
        <Menu />
        <NoticeList />
      </header>
      <main
        tabindex="-1"
        data-view={phoneView(page)}
        classList={{
          programming: view.programsAreOut(),
          shared: view.setup().seats.length > 1,
          replaying: view.viewing() !== null,
          advised: view.hintIsOn() && view.status() === 'running',
        }}
      >
        <div class="stage">
          <PlayPanel />
          <Show when={view.status() === 'over' && !view.viewing()}>
            <FinalStandings />
          </Show>
          <section
            class="card panel"
            classList={{ out: dialogs.cardIsOut() }}
            aria-label={text().scorecard.label}
          >
            <Scorecard />
            <Show when={preferences.settings().chance && view.position() && !view.viewing()}>
              <LiveChances />
            </Show>
          </section>
          <Calculator />
          <ViewBar />
        </div>
        <Tools />
        <Show when={view.programsAreOut()}>
          <ProgramsPanel />
        </Show>
      </main>
      <OpenDialogs />
    </>
  );
}
