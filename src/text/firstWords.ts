/** The English that the first screen needs. The rest comes with the pieces that load later. */
import { boss } from './en/boss.ts';
import { controls } from './en/controls.ts';
import { listing } from './en/listing.ts';
import { games } from './en/games.ts';
import { guide } from './en/guide.ts';
import { keypad } from './en/keypad.ts';
import { menu } from './en/menu.ts';
import { notices } from './en/notices.ts';
import { play } from './en/play.ts';
import { players } from './en/players.ts';
import { problems } from './en/problems.ts';
import { questions } from './en/questions.ts';
import { refusals } from './en/refusals.ts';
import { rules } from './en/rules.ts';
import { scorecard } from './en/scorecard.ts';
import { settings } from './en/settings.ts';
import { tools } from './en/tools.ts';

export const firstWords = {
  boss,
  controls,
  listing,
  games,
  guide,
  keypad,
  menu,
  notices,
  play,
  players,
  problems,
  questions,
  refusals,
  rules,
  scorecard,
  settings,
  tools,
};

export type FirstWords = typeof firstWords;
