/** Every sentence and label that a person reads, by subject. */
import { backup } from './en/backup.ts';
import { chances } from './en/chances.ts';
import { daily } from './en/daily.ts';
import { functions } from './en/functions.ts';
import { help } from './en/help.ts';
import { hint } from './en/hint.ts';
import { house } from './en/house.ts';
import { moves } from './en/moves.ts';
import { programs } from './en/programs.ts';
import { practice, progress } from './en/progress.ts';
import { records } from './en/records.ts';
import { replay } from './en/replay.ts';
import { review } from './en/review.ts';
import { standings } from './en/standings.ts';
import { firstWords } from './firstWords.ts';

export const english = {
  ...firstWords,
  backup,
  chances,
  daily,
  functions,
  help,
  hint,
  house,
  moves,
  practice,
  programs,
  progress,
  records,
  replay,
  review,
  standings,
};

/** What every language must give. */
export type Dictionary = typeof english;
