import { createMemo, For, type JSX } from 'solid-js';
import { FAMILIES } from '../../variants/ruleSets.ts';
import { usePage } from '../context.ts';
import { nameAmong, ownRules } from '../rules/ownRules.ts';
import { changeSettings } from '../session/changeSettings.ts';
import { rulesOfNextGame } from './start.ts';

/** The rules in force, beside Play. It lists one rule set for each game; New game has the variants. */
export function RulesSelect(): JSX.Element {
  const page = usePage();
  const { text } = page;
  const inForce = createMemo(() => rulesOfNextGame(page));
  const choices = createMemo(() => {
    const builtIn = FAMILIES.map((family) => (family.includes(inForce()) ? inForce() : family[0]));
    return [...new Set([...builtIn, ...ownRules(page), inForce()])];
  });
  return (
    <select
      class="rules-select"
      aria-label={text().rules.label}
      onChange={({ target }) =>
        changeSettings(page, { rules: choices()[target.selectedIndex] ?? inForce() })
      }
    >
      <For each={choices()}>
        {(rules) => (
          <option value={rules.name ?? rules.id} selected={rules === inForce()}>
            {nameAmong(choices(), rules, text().rules.name)}
          </option>
        )}
      </For>
    </select>
  );
}
