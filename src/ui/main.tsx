import { render } from 'solid-js/web';
import './theme.css';
import './controls.css';
import { App } from './App.tsx';
import { watchBuilds } from './browser/builds.ts';
import { browserPorts } from './browser/ports.ts';
import { listenToDevices } from './input/devices.ts';
import { createPage } from './page.ts';
import type { Page } from './state/page.ts';
import { PageContext } from './widgets/context.ts';

function offerNewBuilds({ notices }: Page): void {
  const offer = (run: () => void): void =>
    notices.notify((text) => text.notices.newBuild, { label: (text) => text.notices.reload, run });
  // Where service workers are not allowed, the page still plays while there is a network.
  addEventListener('load', () => void watchBuilds(offer).catch(() => {}));
}

render(() => {
  const page = createPage(browserPorts());
  listenToDevices(page);
  if (import.meta.env.PROD) offerNewBuilds(page);
  return (
    <PageContext.Provider value={page}>
      <App />
    </PageContext.Provider>
  );
}, document.body);
