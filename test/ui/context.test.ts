import { createEffect } from 'solid-js';
import { expect, test } from 'vitest';
import { oncePerPage } from '../../src/ui/context.ts';
import { visit } from './harness.ts';

test('a state is made once, even if its own effect asks for it', async () => {
  const { page } = await visit();
  const [made, found] = [[], []];
  const stateOf = oncePerPage(() => {
    const state = {};
    if (made.push(state) === 1) createEffect(() => found.push(stateOf(page)));
    return state;
  });
  const state = stateOf(page);
  expect(made).toHaveLength(1);
  expect(found[0]).toBe(state);
});
