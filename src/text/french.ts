/** The page's words in French, as translated by a language model. */
import { backup } from './fr/backup.ts';
import { boss } from './fr/boss.ts';
import { chances } from './fr/chances.ts';
import { controls } from './fr/controls.ts';
import { correction } from './fr/correction.ts';
import { daily } from './fr/daily.ts';
import { duel } from './fr/duel.ts';
import { example } from './fr/example.ts';
import { functions } from './fr/functions.ts';
import { games } from './fr/games.ts';
import { guide } from './fr/guide.ts';
import { help } from './fr/help.ts';
import { hint } from './fr/hint.ts';
import { house } from './fr/house.ts';
import { keypad } from './fr/keypad.ts';
import { menu } from './fr/menu.ts';
import { moves } from './fr/moves.ts';
import { newGame } from './fr/newGame.ts';
import { notices } from './fr/notices.ts';
import { play } from './fr/play.ts';
import { players } from './fr/players.ts';
import { ports, printer } from './fr/ports.ts';
import { problems } from './fr/problems.ts';
import { programs } from './fr/programs.ts';
import { practice, progress } from './fr/progress.ts';
import { questions } from './fr/questions.ts';
import { reasons } from './fr/reasons.ts';
import { records } from './fr/records.ts';
import { refusals } from './fr/refusals.ts';
import { replay } from './fr/replay.ts';
import { review } from './fr/review.ts';
import { rules } from './fr/rules.ts';
import { scorecard } from './fr/scorecard.ts';
import { settings } from './fr/settings.ts';
import { share } from './fr/share.ts';
import { standings } from './fr/standings.ts';
import { workbench } from './fr/workbench.ts';
import { yamsProgram } from './fr/yamsProgram.ts';
import type { Dictionary } from './english.ts';

export const french: Dictionary = {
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
