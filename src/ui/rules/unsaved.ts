/** What is in the editor of house rules. It is stored at each change, and all tabs show the same. */
import { createSignal } from 'solid-js';
import {
  makeUnsavedRules,
  parseUnsavedRules,
  type UnsavedRules,
} from '../../formats/stored/unsavedRules.ts';
import type { Rules } from '../../game/rules.ts';
import { oncePerPage } from '../context.ts';
import { readOne } from '../platform/store.ts';

const UNSAVED = 'unsaved-rules';

/** Unsaved changes are looked up by the rules that they edit, or by null for new rules. */
export const unsavedRulesOf = oncePerPage(({ platform: { storage }, leader }) => {
  const read = (): readonly UnsavedRules[] =>
    readOne(storage.shared, UNSAVED, parseUnsavedRules)?.unsaved ?? [];
  const [all, setAll] = createSignal(read());
  storage.onChange((key) => key === UNSAVED && setAll(read()));

  function replace(edited: Rules | null, ...next: UnsavedRules[]): void {
    const stored = makeUnsavedRules(
      setAll([...all().filter((it) => it.edited !== edited), ...next]),
    );
    void leader.run(() => storage.shared.writeOrHold(UNSAVED, stored));
  }
  const find = (edited: Rules | null): UnsavedRules | undefined =>
    all().find((it) => it.edited === edited);

  return {
    find,
    hasChanges: (edited: Rules | null): boolean => Boolean(find(edited)?.drafts.length),
    keep: (unsaved: UnsavedRules): void => replace(unsaved.edited, unsaved),
    drop: (edited: Rules | null): void => replace(edited),
  };
});
