/** The page's state, in parts. Each part is made from those before it. */
import type { Accessor } from 'solid-js';
import { firstWords, type FirstWords } from '../../text/firstWords.ts';
import { explain } from '../../text/problem.ts';
import { SolverDidNotStart, type Ports } from '../ports.ts';
import { createActions, type Actions } from './actions.ts';
import { createArchiveNews, type ArchiveNews } from './archive.ts';
import { createCopy, type YamsCopy } from './copy.ts';
import { createCues, type Cues } from './cues.ts';
import { createDialogs, type Dialogs } from './dialogs.ts';
import { createIntent, type Intent } from './intent.ts';
import { createKeypad, type Keypad } from './keypad.ts';
import { createLanguage, type Language } from './language.ts';
import { createNotices, type Notices } from './notices.ts';
import { createPieces, type Pieces } from './pieces.ts';
import { createPreferences, type Preferences } from './preferences.ts';
import { createSession, type Session } from './session.ts';
import { createSolver, type Solver } from './solver.ts';
import { createView, type View } from './view.ts';

export interface Page {
  readonly ports: Ports;
  /** A piece that loads later gets the rest of the dictionary through `withAllWords`. */
  readonly text: Accessor<FirstWords>;
  readonly language: Language;
  /** What went wrong, for a person to read: in the page's language, unless another is given. */
  readonly explain: (error: unknown, text?: FirstWords) => string;
  readonly notices: Notices;
  readonly dialogs: Dialogs;
  readonly pieces: Pieces;
  readonly preferences: Preferences;
  readonly cues: Cues;
  readonly session: Session;
  readonly archive: ArchiveNews;
  readonly copy: YamsCopy;
  readonly view: View;
  readonly solver: Solver;
  readonly actions: Actions;
  readonly intent: Intent;
  readonly keypad: Keypad;
}

/** Its computations belong to the reactive root in which it is called. */
export function createState(ports: Ports): Page {
  const dialogs = createDialogs();
  const notices = createNotices({ dialogs });
  const pieces = createPieces({ notices });
  const preferences = createPreferences({ ports, notices });
  const language = createLanguage({ ports, pieces, preferences });
  const text = (): FirstWords => language.translation() ?? firstWords;
  const cues = createCues({ ports, text, preferences });
  const session = createSession({ ports, text, dialogs, notices, pieces, preferences, cues });
  const copy = createCopy({ pieces, session });
  const view = createView({ ports, text, dialogs, preferences, session, copy });
  const solver = createSolver({ ports, session, view });
  const actions = createActions({
    ports,
    text,
    dialogs,
    pieces,
    preferences,
    cues,
    session,
    copy,
    view,
  });
  const intent = createIntent({ ports, text, dialogs, cues, session, view });
  const keypad = createKeypad({ ports, session, view, actions });
  return {
    ports,
    text,
    language,
    explain: (error, words = text()) =>
      error instanceof SolverDidNotStart
        ? words.notices.solverDidNotStart(error.message)
        : explain(error, words),
    notices,
    dialogs,
    pieces,
    preferences,
    cues,
    session,
    archive: createArchiveNews({ ports }),
    copy,
    view,
    solver,
    actions,
    intent,
    keypad,
  };
}
