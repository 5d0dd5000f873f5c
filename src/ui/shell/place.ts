/**
 * The two places of the page: Play and the workbench. Each tab has its own, so that two windows can
 * show both, and a tab opens in the one that was chosen last.
 */
import { createEffect, createMemo, createSignal, on } from 'solid-js';
import type { Options } from '../../formats/options.ts';
import { oncePerPage } from '../context.ts';

type Place = Options['place'];

/** The parts of the workbench that share one column, even on a wide screen. */
export const SIDE_VIEWS = ['registers', 'printer', 'ports'] as const;
export const WORKBENCH_VIEWS = ['calculator', 'programs', ...SIDE_VIEWS] as const;

export const placeOf = oncePerPage(({ leader, preferences, session, screen }) => {
  const [current, setCurrent] = createSignal(preferences.settings().place);
  /** The one part of the workbench that a phone has room for. */
  const [workbenchView, setWorkbenchView] =
    createSignal<(typeof WORKBENCH_VIEWS)[number]>('calculator');

  const sideView = createMemo<(typeof SIDE_VIEWS)[number]>(
    (last) => SIDE_VIEWS.find((view) => view === workbenchView()) ?? last ?? 'registers',
  );

  function show(place: Place): void {
    if (place === current()) return;
    setCurrent(place);
    preferences.remember({ place });
  }

  // A game that starts or resumes shows Play, in the tab that did it, and so does a new replay.
  const runningGame = createMemo(
    () => screen.status() === 'running' && (session.desk().game?.id ?? 'yamsCopy'),
  );
  const ownRunningGame = createMemo(() => !screen.showsReplay() && runningGame());
  const replay = createMemo(() => screen.showsReplay() && screen.shown());
  createEffect(
    on(ownRunningGame, (game) => game && leader.isMine() && show('play'), { defer: true }),
  );
  createEffect(on(replay, (opened) => opened && show('play')));

  return { current, show, workbenchView, setWorkbenchView, sideView };
});
