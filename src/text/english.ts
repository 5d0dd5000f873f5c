/** The words that the first screen and a game need, by subject. fullEnglish.ts has the rest. */
import { boss } from './en/boss.ts';
import { chances } from './en/chances.ts';
import { controls } from './en/controls.ts';
import { daily } from './en/daily.ts';
import { games } from './en/games.ts';
import { guide } from './en/guide.ts';
import { hint } from './en/hint.ts';
import { keypad } from './en/keypad.ts';
import { listing } from './en/listing.ts';
import { menu } from './en/menu.ts';
import { moves } from './en/moves.ts';
import { notices } from './en/notices.ts';
import { play } from './en/play.ts';
import { players } from './en/players.ts';
import { problems } from './en/problems.ts';
import { questions } from './en/questions.ts';
import { refusals } from './en/refusals.ts';
import { replay } from './en/replay.ts';
import { rules } from './en/rules.ts';
import { scorecard } from './en/scorecard.ts';
import { settings } from './en/settings.ts';
import { standings } from './en/standings.ts';
import { workbench } from './en/workbench.ts';

export const english = {
  boss,
  chances,
  controls,
  daily,
  games,
  guide,
  hint,
  keypad,
  listing,
  menu,
  moves,
  notices,
  play,
  players,
  problems,
  questions,
  refusals,
  replay,
  rules,
  scorecard,
  settings,
  standings,
  workbench,
};

export type Dictionary = typeof english;
