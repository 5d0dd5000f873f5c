/** The page's words in English, by subject. */
import { backup } from './en/backup.ts';
import { boss } from './en/boss.ts';
import { chances } from './en/chances.ts';
import { controls } from './en/controls.ts';
import { correction } from './en/correction.ts';
import { daily } from './en/daily.ts';
import { duel } from './en/duel.ts';
import { example } from './en/example.ts';
import { functions } from './en/functions.ts';
import { games } from './en/games.ts';
import { guide } from './en/guide.ts';
import { help } from './en/help.ts';
import { hint } from './en/hint.ts';
import { house } from './en/house.ts';
import { keypad } from './en/keypad.ts';
import { menu } from './en/menu.ts';
import { moves } from './en/moves.ts';
import { newGame } from './en/newGame.ts';
import { notices } from './en/notices.ts';
import { play } from './en/play.ts';
import { players } from './en/players.ts';
import { ports, printer } from './en/ports.ts';
import { problems } from './en/problems.ts';
import { programs } from './en/programs.ts';
import { practice, progress } from './en/progress.ts';
import { questions } from './en/questions.ts';
import { reasons } from './en/reasons.ts';
import { records } from './en/records.ts';
import { refusals } from './en/refusals.ts';
import { replay } from './en/replay.ts';
import { review } from './en/review.ts';
import { rules } from './en/rules.ts';
import { scorecard } from './en/scorecard.ts';
import { settings } from './en/settings.ts';
import { share } from './en/share.ts';
import { standings } from './en/standings.ts';
import { workbench } from './en/workbench.ts';
import { yamsProgram } from './en/yamsProgram.ts';

export const english = {
  backup,
  boss,
  chances,
  controls,
  correction,
  daily,
  duel,
  example,
  functions,
  games,
  guide,
  help,
  hint,
  house,
  keypad,
  menu,
  moves,
  newGame,
  notices,
  play,
  players,
  ports,
  practice,
  printer,
  problems,
  programs,
  progress,
  questions,
  reasons,
  records,
  refusals,
  replay,
  review,
  rules,
  scorecard,
  settings,
  share,
  standings,
  workbench,
  yamsProgram,
};

/** What every language must give. */
export type Dictionary = typeof english;
