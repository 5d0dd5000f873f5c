/** Our listing of YAMS, and the copy of it that a player may keep in program memory. */
import { YAMS_FAMILY } from '../../game/yams.ts';
import type { WhyNotCopied } from '../../match/facts.ts';
import { programProblems } from './programProblems.ts';

export const yamsProgram = {
  title: 'YAMS for a real HP-41CX',
  about: (rules: string): string =>
    `Our program for Baillard’s game, set for “${rules}”. Run it here, change it, or take it along.`,
  otherRules: (rules: string): string =>
    `The program plays only Yams, and your rules are ${rules}. Go back to Play, and choose Yams there.`,
  make: 'Copy to memory',
  whichSource: 'Your copy in memory differs from it. Save or print:',
  sources: { copy: 'Your copy', original: 'The original' },
  saveText: 'Save to print',
  saveRaw: 'Save YAMS as .raw',
  copied: 'YAMS is in program memory. R/S or XEQ "YAMS" now runs this copy.',
  notCopied: (reason: WhyNotCopied): string =>
    'otherRules' in reason
      ? `YAMS was not copied: ${programProblems.noListing(reason.otherRules, YAMS_FAMILY)}.`
      : `YAMS was not copied: it needs ${reason.registersShort} more free registers, so lower SIZE or clear a program.`,

  inMemory: {
    title: 'A copy of YAMS is in program memory.',
    text: 'XEQ "YAMS" runs your copy, and the Play button runs the built-in game.',
  },
  played: {
    title: 'This is your copy of YAMS.',
    text: 'Its timers are always on, and its scores are not recorded.',
  },
  headline: (progress: string): string => `Your copy · ${progress}`,
  busy: 'The program is still at work. Wait for its display.',
  playCopy: 'Play the copy',
  resume: 'Resume its game',
  playBuiltIn: 'Play built-in game',
  delete: 'Delete copy',
  askToDelete: {
    title: 'Delete the copy of YAMS?',
    text: 'Any changes that you made to it are lost, and so is a game in progress on it. XEQ "YAMS" is then the built-in game again.',
    yes: 'Delete',
  },
  printBarcode: 'Print YAMS as barcode',
};
