/** Keeps the page for use offline, and watches for a newer build of it. */
const LOOK_EVERY_MS = 60 * 60 * 1000;

const LONGEST_SWITCH_MS = 3000;

type Offer = (reloadIntoNewBuild: () => void) => void;

/** A new build waits until the player takes the offer, or every tab has closed. */
export function onUpdateReady(offer: Offer): void {
  // Where service workers are not allowed, the page still plays while there is a network.
  followServiceWorker(offer).catch(() => {});
}

async function followServiceWorker(offer: Offer): Promise<void> {
  const registration = await navigator.serviceWorker.register('./sw.js');

  function switchOver(): void {
    const { waiting } = registration;
    // Another tab may have let it in already.
    if (!waiting) return location.reload();
    waiting.onstatechange = () => waiting.state === 'activated' && location.reload();
    waiting.postMessage({ type: 'SKIP_WAITING' });
    // If the old worker gets a request just as it is told to stop, Chromium keeps the new one
    // waiting for as long as this page lives. The reload itself then lets it in.
    setTimeout(() => location.reload(), LONGEST_SWITCH_MS);
  }

  function follow(): void {
    if (registration.waiting && registration.active) offer(switchOver);
    registration.installing?.addEventListener('statechange', follow, { once: true });
  }
  registration.addEventListener('updatefound', follow);
  follow();

  // Offline, there is nothing to find.
  const look = (): void => void (document.hidden || registration.update().catch(() => {}));
  document.addEventListener('visibilitychange', look);
  setInterval(look, LOOK_EVERY_MS);
}
