/** The lock between tabs: a Web Lock, or over plain HTTP, which has none, an agreement by messages. */
import type { TabLock } from '../platform.ts';

const NAME = 'hp41-yams.leader';
/** A tab that has not answered by now is taken to be gone. */
const ANSWER_MS = 150;

type Message = 'wanted' | 'who holds it' | 'I hold it' | 'I have taken it';

interface Channel {
  readonly post: (message: Message) => void;
  readonly on: (message: Message, listener: () => void) => void;
}

const sleep = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

function openChannel(): Channel {
  const channel = new BroadcastChannel(NAME);
  return {
    post: (message) => channel.postMessage(message),
    on: (message, listener) =>
      channel.addEventListener('message', ({ data }) => data === message && listener()),
  };
}

/**
 * A tab takes the lock when no other says that it holds it. One that was too slow to say so loses
 * it.
 */
function lockByMessages({ post, on }: Channel): Omit<TabLock, 'onAsked'> {
  let wasLastToAsk = false;
  on('wanted', () => (wasLastToAsk = false));
  let lose: (() => void) | null = null;
  let isHeldElsewhere = false;
  on('who holds it', () => lose && post('I hold it'));
  on('I hold it', () => (isHeldElsewhere = true));
  on('I have taken it', () => {
    isHeldElsewhere = true;
    lose?.();
  });

  async function waitUntilFree(signal: AbortSignal): Promise<void> {
    do {
      isHeldElsewhere = false;
      post('who holds it');
      await sleep(ANSWER_MS);
      // The tab that asked for the lock goes first, and no two others take it in the same instant.
      if (!wasLastToAsk) await sleep((3 + Math.random()) * ANSWER_MS);
      signal.throwIfAborted();
    } while (isHeldElsewhere || lose);
  }

  return {
    async request(how, work) {
      if ('signal' in how) await waitUntilFree(how.signal);
      post('I have taken it');
      await new Promise<void>((resolve, reject) => {
        lose = () => reject(new Error('another tab has taken the lock'));
        work().then(resolve, reject);
      }).finally(() => (lose = null));
    },
    ask() {
      wasLastToAsk = true;
      post('wanted');
    },
  };
}

const webLock = ({ post }: Channel): Omit<TabLock, 'onAsked'> => ({
  request: (how, work) => navigator.locks.request(NAME, how, work),
  // The answer to a query shows that this tab's request is in line, ahead of the holder's next.
  ask: () => void navigator.locks.query().then(() => post('wanted')),
});

/** Where storage is forbidden, Web Locks are there but refuse to answer. */
const hasWebLocks = async (): Promise<boolean> =>
  Boolean(await navigator.locks?.query().catch(() => null));

export function openTabLock(): TabLock {
  const channel = openChannel();
  const lock = hasWebLocks().then((has) => (has ? webLock : lockByMessages)(channel));
  return {
    request: (how, work) => lock.then((it) => it.request(how, work)),
    ask: () => void lock.then((it) => it.ask()),
    onAsked: (listener) => channel.on('wanted', listener),
  };
}
