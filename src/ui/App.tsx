/** Puts each subject's components in their place on the page. */
import { Calculator } from './calculator/Calculator.tsx';
import { createEffect, createMemo, on, Show, type JSX } from 'solid-js';
import { hintOf } from './coach/hint.ts';
import { usePage, type Page } from './context.ts';
import { DIALOGS } from './dialogs.tsx';
import { StuckSeed } from './games/StuckSeed.tsx';
import { playOnFrom } from './games/takeOver.ts';
import { Menu } from './Menu.tsx';
import { YamsCopyNote } from './programs/YamsCopyNote.tsx';
import { replayOf } from './replay/replay.ts';
import { columnsOf } from './scorecard/columns.ts';
import { FinalStandings } from './scorecard/FinalStandings.tsx';
import { Scorecard } from './scorecard/Scorecard.tsx';
import { Seats } from './scorecard/Seats.tsx';
import { DialogHost } from './shell/DialogHost.tsx';
import { inputStyleOf } from './shell/inputStyle.ts';
import { lazyComponent } from './shell/lazy.tsx';
import { Masthead } from './shell/Masthead.tsx';
import { NoticeList } from './shell/NoticeList.tsx';
import { phoneViewOf } from './shell/phoneView.ts';
import { placeOf } from './shell/place.ts';
import { Buttons } from './turn/Buttons.tsx';
import { asksForFaces, boxAsked } from './turn/turn.ts';
import { TurnPanel } from './turn/TurnPanel.tsx';
import { ViewBar } from './turn/ViewBar.tsx';
import './shell/layout.css';
import './shell/phone.css';
import './shell/phoneBar.css';
import './shell/phoneSheet.css';
import './shell/phoneSideways.css';

const Viewer = lazyComponent(
  (text) => text.replay.label,
  () => import('./replay/Viewer.tsx'),
  (page) => replayOf(page).close(),
);
const Hint = lazyComponent(
  (text) => text.play.hint,
  () => import('./coach/Hint.tsx'),
  (page) => hintOf(page).turnOff(),
);
const LiveChances = lazyComponent(
  (text) => text.chances.ofWinning,
  () => import('./coach/LiveChances.tsx'),
);
const Workbench = lazyComponent(
  (text) => text.workbench.title,
  () => import('./programs/Workbench.tsx'),
  (page) => placeOf(page).show('play'),
);

function Turn(): JSX.Element {
  const page = usePage();
  return (
    <TurnPanel seats={<Seats />}>
      <Show when={replayOf(page).current()} keyed fallback={<Buttons />}>
        {(playback) => (
          <Viewer playback={playback} onTakeOver={(watched) => playOnFrom(page, watched)} />
        )}
      </Show>
    </TurnPanel>
  );
}

function Card(): JSX.Element {
  const { text, preferences, screen } = usePage();
  return (
    <section class="card panel" aria-label={text().scorecard.label}>
      <Scorecard />
      <Show when={preferences.settings().chance && screen.position() && !screen.showsReplay()}>
        <LiveChances />
      </Show>
    </section>
  );
}

/** Rare notes on the game: a stuck seed, or a copy of YAMS in memory. */
function GameNotes(): JSX.Element {
  const page = usePage();
  const gameId = createMemo(() => page.session.desk().game?.id);
  // On a phone these lie below the fold, and a new game's dice above it.
  createEffect(on(gameId, () => scrollTo(0, 0)));
  return (
    <div class="game-notes stack">
      <StuckSeed />
      <YamsCopyNote />
    </div>
  );
}

/** People with real dice keep one sheet, as on paper. On a phone, a hint or a replay needs its room. */
function hasWholeSheet(page: Page): boolean {
  const { dice, seats } = page.screen.setup();
  const isRoomTaken = hintOf(page).isShown() || page.screen.showsReplay();
  return dice === 'real' && seats.length > 1 && !isRoomTaken;
}

/** Why the player is asked for points, if they are: real dice without faces, or honour scoring. */
function pointsAsked(page: Page): 'without-faces' | 'on-honour' | undefined {
  if (!boxAsked(page)) return undefined;
  return asksForFaces(page) ? 'without-faces' : 'on-honour';
}

export function App(): JSX.Element {
  const page = usePage();
  const { screen } = page;
  const place = placeOf(page);
  const isPlay = (): boolean => place.current() === 'play';
  createEffect(() => document.body.classList.toggle('touch', inputStyleOf(page).isTouch()));

  return (
    <>
      <Masthead>
        <Menu />
      </Masthead>
      <main
        tabindex="-1"
        data-place={place.current()}
        data-view={isPlay() ? phoneViewOf(page).view() : place.workbenchView()}
        data-status={screen.status()}
        data-asks={pointsAsked(page)}
        classList={{
          shared: columnsOf(page).players().length > 1,
          'real-dice': screen.setup().dice === 'real',
          'whole-sheet': hasWholeSheet(page),
          replaying: screen.showsReplay(),
          lively: page.preferences.settings().animation,
          ended: screen.status() === 'over' && screen.showsOwnGame(),
          advised: hintOf(page).isShown(),
        }}
      >
        <div class="stage">
          <NoticeList />
          <Show when={isPlay()}>
            <Turn />
            <Show when={hintOf(page).isShown()}>
              <Hint />
            </Show>
            <FinalStandings />
            <Card />
          </Show>
          <Calculator />
          <Show when={isPlay()} fallback={<Workbench />}>
            <ViewBar />
          </Show>
        </div>
        <Show when={isPlay() && !screen.showsReplay()}>
          <GameNotes />
        </Show>
      </main>
      <DialogHost dialogs={DIALOGS} />
    </>
  );
}
