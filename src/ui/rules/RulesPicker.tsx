import { createSignal, For, Show, type JSX } from 'solid-js';
import { LIMITS } from '../../formats/limits.ts';
import { isHouse, turnsOf, type Rules } from '../../game/rules.ts';
import { differences } from '../../text/traits.ts';
import { FAMILIES } from '../../variants/ruleSets.ts';
import { usePage } from '../context.ts';
import { changeSettings } from '../session/changeSettings.ts';
import { createAttempts } from '../widgets/attempts.ts';
import { Button } from '../widgets/Button.tsx';
import { Choice } from '../widgets/fields.tsx';
import { AttemptReport, FileButton } from '../widgets/files.tsx';
import { Editor } from './Editor.tsx';
import { deleteRules, openRulesFile, ownRules, saveRulesFile } from './houseRules.ts';
import './rules.css';

/** What can be done with the chosen house rules, and the two ways to get more. */
function OwnRules(): JSX.Element {
  const page = usePage();
  const { text, preferences } = page;
  const attempts = createAttempts(page);
  const [editing, setEditing] = createSignal<{ readonly rules: Rules | null }>();
  const chosen = (): Rules => preferences.settings().rules;
  const hasNone = (): boolean => ownRules(page).length === 0;
  return (
    <>
      <Show when={hasNone()}>
        <p class="soft">{text().house.invitation}</p>
      </Show>
      <Show when={isHouse(chosen())}>
        <div class="row">
          <Button onClick={() => setEditing({ rules: chosen() })}>{text().house.edit}</Button>
          <Button onClick={() => saveRulesFile(page, chosen())}>{text().house.saveFile}</Button>
          <Button onClick={() => deleteRules(page, chosen())}>{text().house.delete}</Button>
        </div>
      </Show>
      <div class="row">
        <Button class={hasNone() ? 'primary' : ''} onClick={() => setEditing({ rules: null })}>
          {text().house.write}
        </Button>
        <FileButton
          limit={LIMITS.fileBytes}
          attempts={attempts}
          onText={(content) => openRulesFile(page, content)}
        >
          {text().house.open}
        </FileButton>
      </div>
      <AttemptReport of={attempts} />
      <Show when={editing()} keyed>
        {({ rules }) => <Editor edited={rules} onClose={() => setEditing()} />}
      </Show>
    </>
  );
}

export function RulesPicker(): JSX.Element {
  const page = usePage();
  const { text, preferences } = page;
  const chosen = (): Rules => preferences.settings().rules;
  // "Your own" can be looked at before there are any, while these rules stay chosen.
  const [lookedFrom, setLookedFrom] = createSignal<Rules>();
  const family = (): readonly Rules[] | undefined =>
    lookedFrom() === chosen() ? undefined : FAMILIES.find((it) => it.includes(chosen()));
  const members = (): readonly Rules[] => family() ?? ownRules(page);

  let list: HTMLElement | undefined;
  async function choose(rules: Rules): Promise<void> {
    await changeSettings(page, { rules });
    list?.querySelectorAll('input').forEach((it, at) => (it.checked = members()[at] === chosen()));
  }

  async function chooseFamily(wanted?: readonly Rules[]): Promise<void> {
    setLookedFrom(wanted ? undefined : chosen());
    const candidates = wanted ?? ownRules(page);
    if (candidates[0] && !candidates.includes(chosen())) await choose(candidates[0]);
  }

  const about = (rules: Rules): string =>
    isHouse(rules) || members().length === 1
      ? text().house.summary(turnsOf(rules), rules.bonus)
      : differences(rules, members(), text());

  return (
    <>
      <Choice
        label={text().settings.family}
        value={family()}
        choices={[
          ...FAMILIES.map((it) => [it, text().rules.name(it[0])] as const),
          [undefined, text().house.own],
        ]}
        onChange={chooseFamily}
      />
      <Show when={members().length > 0}>
        <div
          class="variants"
          role="radiogroup"
          aria-label={text().settings.variant}
          ref={(element) => (list = element)}
        >
          <For each={members()}>
            {(rules) => (
              <label>
                <input
                  type="radio"
                  name="variant"
                  value={rules.name ?? rules.id}
                  checked={rules === chosen()}
                  onChange={() => choose(rules)}
                />
                <span>
                  {text().rules.name(rules)}
                  <small>{about(rules)}</small>
                </span>
              </label>
            )}
          </For>
        </div>
      </Show>
      <Show when={!family()}>
        <OwnRules />
      </Show>
    </>
  );
}
