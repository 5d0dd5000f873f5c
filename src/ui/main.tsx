import { render } from 'solid-js/web';
import './theme.css';
import './controls.css';
import { App } from './App.tsx';
import { browserPorts } from './browser/ports.ts';
import { listenToDevices } from './input/devices.ts';
import { createPage } from './page.ts';
import { PageContext } from './widgets/context.ts';

render(() => {
  const page = createPage(browserPorts());
  listenToDevices(page);
  return (
    <PageContext.Provider value={page}>
      <App />
    </PageContext.Provider>
  );
}, document.body);

// A new worker waits until every tab has closed, so an update never meets a game half-way.
// Where workers are not allowed, the page still plays while there is a network.
if (import.meta.env.PROD) {
  addEventListener('load', () => void navigator.serviceWorker?.register('./sw.js').catch(() => {}));
}
