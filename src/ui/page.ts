/** Makes the page: its shared parts, and all that acts on them by itself. It needs no DOM. */
import { getOwner } from 'solid-js';
import { reportWaitingAlarms, ringAlarms } from './calculator/alarms.ts';
import { runCalculator } from './calculator/runner.ts';
import { playSounds } from './calculator/sound.ts';
import { tapeOf } from './calculator/tape.ts';
import type { Page } from './context.ts';
import { followLinks } from './games/address.ts';
import { reportDamageAtStart } from './games/damage.ts';
import { reportChangedRegisters } from './games/resume.ts';
import { offerWhatWasSetAside } from './games/setAside.ts';
import { strayInputOf } from './input/strayInput.ts';
import type { Platform } from './platform/platform.ts';
import { recorderOf } from './records/recorder.ts';
import { createCues } from './session/cues.ts';
import type { Leader } from './storage/leader.ts';
import { createScreen } from './session/screen.ts';
import { createSession } from './session/session.ts';
import { followAddressOptions } from './settings/address.ts';
import { createPreferences } from './settings/preferences.ts';
import { createDialogs } from './shell/dialogs.ts';
import { createLanguage } from './shell/language.ts';
import { createNotices } from './shell/notices.ts';
import { placeOf } from './shell/place.ts';
import { runComputerSeats } from './turn/computer.ts';
import { gameTimerOf } from './turn/timers.ts';
import { bringOutViewForMove } from './turn/viewForMove.ts';

/** Call it as the leader, since opening may write, and in a reactive root, which then owns the page. */
export function createPage(platform: Platform, leader: Leader): Page {
  const dialogs = createDialogs();
  const notices = createNotices(platform);
  const preferences = createPreferences({ platform, leader, notices });
  const language = createLanguage({ platform, notices, preferences });
  const shell = { platform, leader, dialogs, notices, preferences, language, text: language.text };
  const cues = createCues(shell);
  const session = createSession({ ...shell, cues });
  const screen = createScreen({ ...shell, cues, session });
  const page = { ...shell, cues, session, screen, owner: getOwner() };

  placeOf(page);
  playSounds(page);
  tapeOf(page);
  runCalculator(page);
  ringAlarms(page);
  reportWaitingAlarms(page);
  gameTimerOf(page);
  bringOutViewForMove(page);
  runComputerSeats(page);
  strayInputOf(page);
  recorderOf(page);
  reportDamageAtStart(page);
  reportChangedRegisters(page);
  offerWhatWasSetAside(page);
  followAddressOptions(page);
  followLinks(page);
  return page;
}
