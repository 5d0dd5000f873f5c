/** Extended memory. No function makes a file, so it is always empty. */
import { enter } from '../../draft.ts';
import { plain } from '../../functions/define.ts';
import type { Extension } from '../../state.ts';

const ROOM = 124;

export const FILES: Extension = {
  EMROOM: plain((cpu) => enter(cpu, ROOM)),
  EMDIR: plain((cpu) => {
    enter(cpu, ROOM);
    cpu.message = 'DIR EMPTY';
  }),
};
