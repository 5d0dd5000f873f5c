import { render } from 'solid-js/web';
import './shell/theme.css';
import './widgets/controls.css';
import { App } from './App.tsx';
import { startCoachWorker } from './coach/worker/start.ts';
import { PageContext, type Page } from './context.ts';
import { listenToDevices } from './input/devices/all.ts';
import { createPage } from './page.ts';
import { browserPlatform } from './platform/browser/platform.ts';
import { onUpdateReady } from './platform/browser/updates.ts';
import type { NoticeAction } from './shell/notices.ts';

function offerReload({ notices }: Page, reload: () => void): void {
  const action: NoticeAction = { label: (text) => text.notices.reload, run: reload };
  notices.show('update', (text) => text.notices.newBuild, action);
}

render(() => {
  const page = createPage({ ...browserPlatform(), openCoach: startCoachWorker });
  listenToDevices(page);
  if (import.meta.env.PROD) onUpdateReady((reload) => offerReload(page, reload));
  return (
    <PageContext.Provider value={page}>
      <App />
    </PageContext.Provider>
  );
}, document.body);
