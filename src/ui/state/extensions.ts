/** The calculator's extensions, fetched when first wanted. What is sent meanwhile waits its turn. */
import { loadExtension } from '../../hp41/extensions/load.ts';
import type { ExtensionName } from '../../hp41/facts.ts';
import type { Host } from '../../hp41/state.ts';
import type { Pieces } from './pieces.ts';

interface Extensions {
  readonly loaded: () => Host['extensions'];
  readonly isFetching: () => boolean;
  /** Runs the action once the extension is here. If it does not come, the keys are free again. */
  readonly fetch: (name: ExtensionName, action: () => void) => void;
  /** At once, or after the fetch under way. */
  readonly inTurn: (action: () => void) => void;
}

export function createExtensions(pieces: Pieces): Extensions {
  let loaded: Host['extensions'] = {};
  let waiting: (() => void)[] | null = null;
  /** What Try again would still run. Any later input makes it stale. */
  let latest: (() => void)[] | null = null;

  function inTurn(action: () => void): void {
    if (waiting) waiting.push(action);
    else {
      latest = null;
      action();
    }
  }

  function fetch(name: ExtensionName, action: () => void): void {
    const queue = [action];
    waiting = latest = queue;
    void pieces.use(
      () => loadExtension(name).finally(() => (waiting = null)),
      (extension) => {
        loaded = { ...loaded, [name]: extension };
        if (queue === latest) queue.forEach(inTurn);
      },
    );
  }

  return { loaded: () => loaded, isFetching: () => waiting !== null, fetch, inTurn };
}
