import type { ExtensionName } from '../facts.ts';
import type { Extension } from '../state.ts';

/** For a page, which need not carry their code until a `wanted` fact asks for it. */
export const loadExtension = async (name: ExtensionName): Promise<Extension> =>
  name === 'time'
    ? (await import('./time/functions.ts')).TIME
    : (await import('./files/functions.ts')).FILES;
