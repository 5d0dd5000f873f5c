import { createSelector, type Accessor } from 'solid-js';

/** A test for membership that wakes only the items whose answer has changed. */
export function createMembership<T>(items: Accessor<readonly T[]>): (item: T) => boolean {
  const includes = createSelector(items, (item: T, all) => all.includes(item));
  return includes;
}
