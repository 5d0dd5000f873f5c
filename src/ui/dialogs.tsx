/** Every dialog, by the name that `dialogs.open` takes. A new one needs only its line here. */
import type { JSX } from 'solid-js';
import { Boss } from './help/Boss.tsx';
import { MenuDialog } from './Menu.tsx';
import { AllScores } from './scorecard/AllScores.tsx';
import { lazyDialog } from './shell/lazy.tsx';

const Records = lazyDialog(
  (text) => text.menu.records,
  () => import('./records/Records.tsx'),
);
const Progress = lazyDialog(
  (text) => text.menu.records,
  () => import('./coach/Progress.tsx'),
);
const PastGame = lazyDialog(
  (text) => text.menu.records,
  () => import('./scorecard/PastGame.tsx'),
);
const Duels = lazyDialog(
  (text) => text.menu.records,
  () => import('./games/Duels.tsx'),
);

export const DIALOGS = {
  newGame: lazyDialog(
    (text) => text.menu.newGame,
    () => import('./games/NewGame.tsx'),
  ),
  share: lazyDialog(
    (text) => text.standings.share,
    () => import('./games/Share.tsx'),
  ),
  duel: lazyDialog(
    (text) => text.replay.titles.shared,
    () => import('./games/Duel.tsx'),
  ),
  today: lazyDialog(
    (text) => text.daily.title,
    () => import('./games/Today.tsx'),
  ),
  games: lazyDialog(
    (text) => text.menu.games,
    () => import('./games/Games.tsx'),
  ),
  help: lazyDialog(
    (text) => text.menu.help,
    () => import('./help/Help.tsx'),
  ),
  review: lazyDialog(
    (text) => text.play.review,
    () => import('./coach/Review.tsx'),
  ),
  settings: lazyDialog(
    (text) => text.menu.settings,
    () => import('./settings/Settings.tsx'),
  ),
  correction: lazyDialog(
    (text) => text.scorecard.label,
    () => import('./scorecard/Correction.tsx'),
  ),
  printCard: lazyDialog(
    (text) => text.scorecard.print,
    () => import('./scorecard/PrintCard.tsx'),
  ),
  records: (): JSX.Element => <Records progress={Progress} pastGame={PastGame} duels={Duels} />,
  scores: AllScores,
  menu: MenuDialog,
  // The boss key must work at once, so its screen is in the first download.
  boss: Boss,
};

export type DialogName = keyof typeof DIALOGS;
