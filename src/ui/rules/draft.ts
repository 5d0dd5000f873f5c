/** The house rules that the editor is writing. They are read as a file is, with the same faults. */
import { createMemo, untrack } from 'solid-js';
import { faultsInDraft, parseHouseRules, type HouseFault } from '../../formats/houseRules.ts';
import type { UnsavedRules } from '../../formats/stored/unsavedRules.ts';
import { scoreAlike } from '../../game/likeness.ts';
import type { Rules } from '../../game/rules.ts';
import { HOUSE_VERSION, houseRulesOf, type HouseRules } from '../../variants/house.ts';
import { isSameName } from '../../match/names.ts';
import { RULE_SETS } from '../../variants/ruleSets.ts';
import type { Page } from '../context.ts';
import { saveEdit } from './houseRules.ts';
import { ownRules } from './ownRules.ts';
import { unsavedRulesOf } from './unsaved.ts';

export type RulesDraft = ReturnType<typeof createRulesDraft>;

/** `edited` is null for new rules. */
export function createRulesDraft(page: Page, edited: Rules | null) {
  const { text, screen } = page;
  const first = edited ?? screen.setup().rules;
  const unsavedRules = unsavedRulesOf(page);

  const isTaken = (name: string): boolean =>
    ownRules(page).some((other) => other !== edited && isSameName(other.name ?? null, name.trim()));
  function freeName(number = 1): string {
    const name = text().house.editor.newName + (number > 1 ? ` ${number}` : '');
    return isTaken(name) ? freeName(number + 1) : name;
  }

  const untouched = { edited, name: edited?.name ?? untrack(freeName), origin: first, drafts: [] };
  const unsaved = (): UnsavedRules => unsavedRules.find(edited) ?? untouched;
  const origin = (): Rules => unsaved().origin;
  const name = (): string => unsaved().name;
  const otherDrafts = (): UnsavedRules['drafts'] =>
    unsaved().drafts.filter((it) => it.origin !== origin());
  const otherOrigins = (): Rules[] => otherDrafts().map((it) => it.origin);
  const house = createMemo((): HouseRules => ({
    ...(unsaved().drafts.find((it) => it.origin === origin())?.house ??
      houseRulesOf(origin(), name())),
    version: HOUSE_VERSION,
    name: name(),
  }));

  const faults = createMemo((): HouseFault[] => {
    const taken: HouseFault = { field: 'name', why: (say) => say.house.nameTaken };
    return [...(isTaken(name()) ? [taken] : []), ...faultsInDraft(house())];
  });
  /** Null while there is a fault. */
  const rules = createMemo(() => (faults().length === 0 ? parseHouseRules(house()) : null));

  const update = (next: Partial<UnsavedRules>): void =>
    unsavedRules.keep({ ...unsaved(), ...next });

  return {
    house,
    origin,
    origins: [
      ...new Set([
        ...RULE_SETS,
        ...ownRules(page),
        first,
        ...untrack(() => [origin(), ...otherOrigins()]),
      ]),
    ],
    startFrom: (from: Rules): void => update({ origin: from }),
    /** The other rule sets that were started from, and whose changes are still there. */
    otherOrigins,
    change(fields: Partial<HouseRules>): void {
      const changed = { ...house(), ...fields };
      update({
        name: changed.name,
        drafts: [...otherDrafts(), { origin: origin(), house: changed }],
      });
    },
    hasChanges: (): boolean => unsavedRules.hasChanges(edited),
    async discard(): Promise<void> {
      if (await page.dialogs.ask(text().house.askToDiscard)) unsavedRules.drop(edited);
    },
    /** What is wrong with a field of the rules, or of one of their boxes. With no field, with any. */
    fault(field?: string, box?: number): string | undefined {
      const found = faults().find((it) => it.box === box && (!field || it.field === field));
      return found?.why(text().problems);
    },
    startsNewRecords(): boolean {
      const now = rules();
      return edited !== null && now !== null && !scoreAlike(edited, now);
    },
    /** Answers with words of success, or with null if there is a fault. Throws if there is no room. */
    save(): string | null {
      const valid = rules();
      const words = valid && saveEdit(page, valid, edited);
      if (words) unsavedRules.drop(edited);
      return words;
    },
  };
}
