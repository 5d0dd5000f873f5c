/** The house rules that the editor is writing. They are read as a file is, with the same faults. */
import { createMemo, createSignal, untrack } from 'solid-js';
import { faultsInDraft, parseHouseRules, type HouseFault } from '../../formats/houseRules.ts';
import { scoreAlike } from '../../game/likeness.ts';
import type { Rules } from '../../game/rules.ts';
import { HOUSE_VERSION, houseRulesOf, type HouseRules } from '../../variants/house.ts';
import { RULE_SETS } from '../../variants/ruleSets.ts';
import { oncePerPage, type Page } from '../context.ts';
import { fullTextOf } from '../shell/fullText.ts';
import { saveEdit } from './houseRules.ts';
import { ownRules } from './ownRules.ts';

interface Unsaved {
  readonly origin: Rules;
  /** One for each rule set that was started from and then changed. */
  readonly drafts: ReadonlyMap<Rules, HouseRules>;
}

/** What was left in the editor, so that a slip of the thumb loses nothing. New rules are under null. */
const unsavedRulesOf = oncePerPage(() => new Map<Rules | null, Unsaved>());

export type RulesDraft = ReturnType<typeof createRulesDraft>;

/** `edited` is null for new rules. */
export function createRulesDraft(page: Page, edited: Rules | null) {
  const { screen } = page;
  const text = fullTextOf(page);
  const first = edited ?? screen.setup().rules;
  const unsavedRules = unsavedRulesOf(page);
  const left: Unsaved = unsavedRules.get(edited) ?? { origin: first, drafts: new Map() };
  const [unsaved, setUnsaved] = createSignal(left);
  const origin = (): Rules => unsaved().origin;

  const plain = (name = ''): string => name.trim().normalize().toLowerCase();
  const isTaken = (name: string): boolean =>
    ownRules(page).some((other) => other !== edited && plain(other.name) === plain(name));
  function freeName(number = 1): string {
    const name = text().house.editor.newName + (number > 1 ? ` ${number}` : '');
    return isTaken(name) ? freeName(number + 1) : name;
  }

  const [name, setName] = createSignal(
    left.drafts.get(left.origin)?.name ?? edited?.name ?? untrack(freeName),
  );
  const house = createMemo((): HouseRules => ({
    ...(unsaved().drafts.get(origin()) ?? houseRulesOf(origin(), name())),
    version: HOUSE_VERSION,
    name: name(),
  }));

  const faults = createMemo((): HouseFault[] => {
    const taken: HouseFault = { field: 'name', why: (say) => say.house.nameTaken };
    return [...(isTaken(name()) ? [taken] : []), ...faultsInDraft(house())];
  });
  /** Null while there is a fault. */
  const rules = createMemo(() => (faults().length === 0 ? parseHouseRules(house()) : null));

  function update(next: Partial<Unsaved>): void {
    unsavedRules.set(edited, setUnsaved({ ...unsaved(), ...next }));
  }

  return {
    house,
    origin,
    origins: [...new Set([...RULE_SETS, ...ownRules(page), first])],
    startFrom: (from: Rules): void => update({ origin: from }),
    /** The other rule sets that were started from, and whose changes are still there. */
    otherOrigins: (): Rules[] => [...unsaved().drafts.keys()].filter((it) => it !== origin()),
    change(fields: Partial<HouseRules>): void {
      setName(fields.name ?? name());
      update({ drafts: new Map(unsaved().drafts).set(origin(), { ...house(), ...fields }) });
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
      if (words) unsavedRules.delete(edited);
      return words;
    },
  };
}
