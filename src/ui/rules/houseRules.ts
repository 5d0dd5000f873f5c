/** Keeping the player's own rule sets, and the letters that they give to the boxes of built-in ones. */
import { LIMITS } from '../../formats/limits.ts';
import { makeRulesFile, parseRulesFile } from '../../formats/rulesFile.ts';
import { digestOfRules } from '../../formats/stored/settings.ts';
import { differOnlyInNames } from '../../game/likeness.ts';
import type { Box, Rules } from '../../game/rules.ts';
import { YAMS } from '../../game/yams.ts';
import { withRulesRenamed } from '../../match/correction.ts';
import { inProgress, type Desk } from '../../match/desk.ts';
import type { Game } from '../../match/game.ts';
import { refuse } from '../../text/problem.ts';
import type { Page } from '../context.ts';
import { changeSettings } from '../session/changeSettings.ts';
import { unsavedRulesOf } from './unsaved.ts';

/** They become the rules of the next game. A game in progress goes on under its own. */
function keepAndUse(page: Page, rules: Rules, replaced?: Rules): void {
  const { houseRules: kept, editedRules } = page.preferences.settings();
  const houseRules = [...new Set([...kept.map((it) => (it === replaced ? rules : it)), rules])];
  if (houseRules.length > Math.max(kept.length, LIMITS.houseRuleSets)) {
    refuse((say) => say.house.tooMany(LIMITS.houseRuleSets));
  }
  const outdated = replaced && replaced !== rules ? [digestOfRules(replaced)] : [];
  page.preferences.remember({
    houseRules,
    rules,
    editedRules: [...new Set([...editedRules, ...outdated])],
  });
}

/**
 * Keeps what the editor has written, and answers with its words of success. New names and letters
 * change no score, so they reach a game in progress under the edited rules at once.
 */
export function saveEdit(page: Page, rules: Rules, edited: Rules | null): string {
  const { text, session } = page;
  keepAndUse(page, rules, edited ?? undefined);
  const gameUnderEdited = (desk: Desk): Game | null =>
    inProgress(desk) && desk.game?.setup.rules === edited ? desk.game : null;
  if (!edited || !gameUnderEdited(session.desk())) return text().house.saved;
  if (!differOnlyInNames(edited, rules)) return text().house.savedForNextGame;
  void session.change((desk) => {
    const game = gameUnderEdited(desk);
    return game ? { ...desk, game: withRulesRenamed(game, rules) } : desk;
  });
  return text().house.savedForThisGame;
}

/** Answers with its words of success. */
export function openRulesFile(page: Page, content: string): string {
  const { text } = page;
  const rules = parseRulesFile(content);
  keepAndUse(page, rules);
  return text().house.opened(text().rules.name(rules));
}

export function saveRulesFile({ platform }: Page, rules: Rules): void {
  const words = rules.name?.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
  platform.download(`${[...words, 'rules'].join('-')}.json`, makeRulesFile(rules));
}

/** Answers whether the player agreed. A game in progress carries its rules, and goes on. */
export async function deleteRules(page: Page, rules: Rules): Promise<boolean> {
  const { text, dialogs, preferences } = page;
  if (!(await dialogs.ask(text().house.askToDelete(text().rules.name(rules))))) return false;
  const { houseRules: before, rules: inForce } = preferences.own();
  const houseRules = before.filter((it) => it !== rules);
  preferences.remember({ houseRules, ...(inForce === rules && { rules: houseRules[0] ?? YAMS }) });
  unsavedRulesOf(page).drop(rules);
  return true;
}

export const giveLetter = (page: Page, box: Box, letter: string): Promise<boolean> =>
  changeSettings(page, {
    letters: { ...page.preferences.settings().letters, [box.id]: letter },
  });
