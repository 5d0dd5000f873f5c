import type { Host } from '../state.ts';
import { FILES } from './files/functions.ts';
import { TIME } from './time/functions.ts';

/** For a host that has nothing to gain by fetching them late. */
export const EXTENSIONS: Host['extensions'] = { files: FILES, time: TIME };
