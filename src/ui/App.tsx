/** Puts each subject's components in their place on the page. */
import { Show, type JSX } from 'solid-js';
import { Calculator } from './calculator/Calculator.tsx';
import { hintOf } from './coach/hint.ts';
import { usePage } from './context.ts';
import { DIALOGS } from './dialogs.tsx';
import { playOnFrom } from './games/takeOver.ts';
import { programsPanelOf } from './programs/panel.ts';
import { replayOf } from './replay/replay.ts';
import { FinalStandings } from './scorecard/FinalStandings.tsx';
import { Scorecard } from './scorecard/Scorecard.tsx';
import { Seats } from './scorecard/Seats.tsx';
import { DialogHost } from './shell/DialogHost.tsx';
import { lazyComponent } from './shell/lazy.tsx';
import { Masthead } from './shell/Masthead.tsx';
import { loadChunk } from './shell/notices.ts';
import { phoneViewOf } from './shell/phoneView.ts';
import { Tools } from './Tools.tsx';
import { Buttons } from './turn/Buttons.tsx';
import { TurnPanel } from './turn/TurnPanel.tsx';
import { ViewBar } from './turn/ViewBar.tsx';
import './shell/layout.css';
import './shell/phone.css';

const Viewer = lazyComponent(
  (text) => text.replay.label,
  () => import('./replay/Viewer.tsx'),
  (page) => replayOf(page).close(),
);
const LiveChances = lazyComponent(
  (text) => text.chances.ofWinning,
  () => import('./coach/LiveChances.tsx'),
);
const ProgramsPanel = lazyComponent(
  (text) => text.tools.programs,
  () => import('./programs/ProgramsPanel.tsx'),
  (page) => programsPanelOf(page).close(),
);

export function App(): JSX.Element {
  const page = usePage();
  const { text, preferences, screen } = page;
  const [phone, programsPanel, replay] = [phoneViewOf(page), programsPanelOf(page), replayOf(page)];
  async function watchExample(): Promise<void> {
    const sources = await loadChunk(
      page,
      (words) => words.menu.example,
      import('./replay/sources.ts'),
    );
    sources?.watchExample(page);
  }

  return (
    <>
      <Masthead onExample={watchExample} />
      <main
        tabindex="-1"
        data-view={phone.view()}
        classList={{
          programming: programsPanel.isOpen(),
          shared: screen.setup().seats.length > 1,
          replaying: replay.current() !== null,
          advised: hintOf(page).isShown(),
        }}
      >
        <div class="stage">
          <TurnPanel seats={<Seats />}>
            <Show when={replay.current()} keyed fallback={<Buttons />}>
              {(playback) => (
                <Viewer playback={playback} onTakeOver={(watched) => playOnFrom(page, watched)} />
              )}
            </Show>
          </TurnPanel>
          <FinalStandings />
          <section
            class="card panel"
            classList={{ out: phone.cardIsOut() }}
            aria-label={text().scorecard.label}
          >
            <Scorecard />
            <Show
              when={
                preferences.settings().chance && screen.position() && screen.allows().calculator
              }
            >
              <LiveChances />
            </Show>
          </section>
          <Calculator />
          <ViewBar />
        </div>
        <Tools />
        <Show when={programsPanel.isOpen()}>
          <ProgramsPanel />
        </Show>
      </main>
      <DialogHost dialogs={DIALOGS} />
    </>
  );
}
