/** Adds the words of the dialogs, the replay and the workbench, which are fetched with them. */
import { backup } from './en/backup.ts';
import { correction } from './en/correction.ts';
import { duel } from './en/duel.ts';
import { example } from './en/example.ts';
import { functions } from './en/functions.ts';
import { help } from './en/help.ts';
import { house } from './en/house.ts';
import { newGame } from './en/newGame.ts';
import { ports, printer } from './en/ports.ts';
import { programs } from './en/programs.ts';
import { practice, progress } from './en/progress.ts';
import { reasons } from './en/reasons.ts';
import { records } from './en/records.ts';
import { review } from './en/review.ts';
import { share } from './en/share.ts';
import { english } from './english.ts';

export const fullEnglish = {
  ...english,
  backup,
  correction,
  duel,
  example,
  functions,
  help,
  house,
  newGame,
  ports,
  practice,
  printer,
  programs,
  progress,
  reasons,
  records,
  review,
  share,
};

/** What every language must give. */
export type FullDictionary = typeof fullEnglish;
