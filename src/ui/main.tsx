import type { JSX } from 'solid-js';
import { render } from 'solid-js/web';
import { App } from './App.tsx';
import { prepareCoach } from './coach/prepare.ts';
import { startCoachWorker } from './coach/worker/start.ts';
import { PageContext, type Page } from './context.ts';
import { explainEmptyApp } from './games/emptyApp.ts';
import { listenToDevices } from './input/devices/all.ts';
import { createPage } from './page.ts';
import { browserPlatform } from './platform/browser/platform.ts';
import { onUpdateReady } from './platform/browser/updates.ts';
import { createLeader } from './storage/leader.ts';
import type { NoticeAction } from './shell/notices.ts';
import './shell/theme.css';
import './widgets/controls.css';

function offerReload({ notices }: Page, reload: () => void): void {
  const action: NoticeAction = { label: (text) => text.notices.reload, run: reload };
  notices.show('update', (text) => text.notices.newBuild, action);
}

const platform = { ...browserPlatform(), openCoach: startCoachWorker };
const leader = createLeader(platform);

function Root(): JSX.Element {
  const page = createPage(platform, leader);
  listenToDevices(page);
  prepareCoach(page);
  explainEmptyApp(page);
  if (import.meta.env.PROD) onUpdateReady((reload) => offerReload(page, reload));
  return (
    <PageContext.Provider value={page}>
      <App />
    </PageContext.Provider>
  );
}

void leader.run(() => render(Root, document.body));
