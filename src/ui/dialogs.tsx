/** Every dialog, by the name that `dialogs.open` takes. A new one needs only its line here. */
import type { JSX } from 'solid-js';
import { Boss } from './help/Boss.tsx';
import { AllScores } from './scorecard/Scorecard.tsx';
import { lazyDialog } from './shell/lazy.tsx';

const Records = lazyDialog(
  (text) => text.menu.records,
  () => import('./records/Records.tsx'),
);
const Progress = lazyDialog(
  (text) => text.menu.records,
  () => import('./coach/Progress.tsx'),
);

export const DIALOGS = {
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
  records: (): JSX.Element => <Records progress={Progress} />,
  scores: AllScores,
  // The boss does not wait for a download.
  boss: Boss,
};

export type DialogName = keyof typeof DIALOGS;
