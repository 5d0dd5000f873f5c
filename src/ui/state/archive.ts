/** Word that the records have changed, for every tab that shows them. */
import { createSignal, type Accessor } from 'solid-js';
import type { Page } from './page.ts';
import { randomId } from './random.ts';

const KEY = 'records-changed';

export interface ArchiveNews {
  /** A new number after each change. */
  readonly revision: Accessor<number>;
  readonly announce: () => void;
}

export function createArchiveNews({
  ports: { storage, random },
}: Pick<Page, 'ports'>): ArchiveNews {
  const [revision, setRevision] = createSignal(1);
  const revise = (): number => setRevision((before) => before + 1);
  storage.onChange((key) => key === KEY && revise());
  return {
    revision,
    announce() {
      storage.shared.write({ entries: [[KEY, randomId(random)]] });
      revise();
    },
  };
}
