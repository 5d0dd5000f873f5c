import { For, type JSX } from 'solid-js';
import type { Rules } from '../../game/rules.ts';
import { differences } from '../../text/traits.ts';
import { FAMILIES } from '../../variants/ruleSets.ts';
import { usePage } from '../widgets/context.ts';
import { Choice } from '../widgets/fields.tsx';

export function RulesPicker(): JSX.Element {
  const { text, preferences, actions } = usePage();
  const { settings } = preferences;
  const family = (): readonly Rules[] =>
    FAMILIES.find((members) => members.includes(settings().rules)) ?? [];
  let list: HTMLElement | undefined;
  const choose = async (rules?: Rules): Promise<void> => {
    await actions.changeSettings({ rules });
    list
      ?.querySelectorAll('input')
      .forEach((it) => (it.checked = it.value === settings().rules.id));
  };
  return (
    <>
      <Choice
        label={text().settings.family}
        value={family()}
        choices={FAMILIES.map((members) => [members, text().rules.name(members[0]!)] as const)}
        onChange={(members) => choose(members[0])}
      />
      <div
        class="variants"
        role="radiogroup"
        aria-label={text().settings.variant}
        ref={(element) => (list = element)}
      >
        <For each={family()}>
          {(rules) => (
            <label>
              <input
                type="radio"
                name="variant"
                value={rules.id}
                checked={rules === settings().rules}
                onChange={() => choose(rules)}
              />
              <span>
                {text().rules.name(rules)}
                <small>{differences(rules, family(), text())}</small>
              </span>
            </label>
          )}
        </For>
      </div>
    </>
  );
}
