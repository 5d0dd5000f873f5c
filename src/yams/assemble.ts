import { assembleLine } from '../hp41/functions/assemble.ts';
import type { Instruction } from '../hp41/state.ts';
import { listing, type Edition } from './listing.ts';

export const assemble = (edition: Edition): Instruction[] => listing(edition).map(assembleLine);
