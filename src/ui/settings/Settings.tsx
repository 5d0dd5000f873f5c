import { createMemo, For, Show, type JSX } from 'solid-js';
import { readJson } from '../../formats/json.ts';
import { KEYMAPS, parseKeymap } from '../../formats/keymap.ts';
import { LIMITS } from '../../formats/limits.ts';
import { PRESETS, type Options } from '../../formats/options.ts';
import type { Rules } from '../../game/rules.ts';
import { inProgress } from '../../match/desk.ts';
import type { Dictionary } from '../../text/english.ts';
import { usePage } from '../context.ts';
import { SeatsEditor } from '../games/SeatsEditor.tsx';
import { BoxLetters } from '../rules/BoxLetters.tsx';
import { RulesPicker } from '../rules/RulesPicker.tsx';
import { changeSettings } from '../session/changeSettings.ts';
import { clearMemory } from '../session/displace.ts';
import { createAttempts } from '../widgets/attempts.ts';
import { Button } from '../widgets/Button.tsx';
import { Dialog } from '../widgets/Dialog.tsx';
import { Choice, Section, Toggle } from '../widgets/fields.tsx';
import { AttemptReport, FileButton } from '../widgets/files.tsx';
import { applyPreset } from './presets.ts';

/** The control for an option, with its words from the dictionary. */
type Words = Dictionary['settings'];

function OptionChoice(props: { readonly name: keyof Words['choices'] }): JSX.Element {
  const page = usePage();
  const { text, preferences } = page;
  const words = createMemo(() => text().settings.choices[props.name]);
  return (
    <Choice<string>
      label={words().label}
      value={preferences.settings()[props.name]}
      choices={Object.entries(words().values)}
      onChange={(value) => changeSettings(page, { [props.name]: value })}
    />
  );
}

function OptionToggle(props: { readonly name: keyof Words['switches'] }): JSX.Element {
  const page = usePage();
  const { text, preferences } = page;
  return (
    <Toggle
      {...text().settings.switches[props.name]}
      on={preferences.settings()[props.name]}
      onChange={(on) => changeSettings(page, { [props.name]: on })}
    />
  );
}

function CalculatorSection(): JSX.Element {
  const page = usePage();
  const { text, preferences } = page;
  const attempts = createAttempts(page);

  function keymaps(): [id: Options['keymap'], name: string][] {
    const { customKeymap: custom } = preferences.settings();
    const all = Object.entries({ ...KEYMAPS, ...(custom && { custom }) });
    return all.map(([id, { name }]) => [id as Options['keymap'], text().settings.keymapName(name)]);
  }

  async function loadKeymap(content: string): Promise<string> {
    const customKeymap = readJson(content, parseKeymap);
    await changeSettings(page, { keymap: 'custom', customKeymap });
    return text().settings.loadedKeymap(customKeymap.name);
  }
  return (
    <Section title={text().settings.calculator}>
      <Choice
        label={text().settings.keymap}
        value={preferences.settings().keymap}
        choices={keymaps()}
        onChange={(keymap) => changeSettings(page, { keymap })}
      />
      <BoxLetters />
      <OptionToggle name="shortcuts" />
      <div class="row">
        <FileButton limit={LIMITS.fileBytes} attempts={attempts} onText={loadKeymap}>
          {text().settings.loadKeymap}
        </FileButton>
        <Button onClick={() => clearMemory(page)}>{text().settings.clearCalculator}</Button>
      </div>
      <AttemptReport of={attempts} />
    </Section>
  );
}

export default function Settings(): JSX.Element {
  const page = usePage();
  const { text, preferences, session } = page;
  /** A challenge, a replay or the shelf can bring a game under other rules than the player's own. */
  function otherRulesInPlay(): Rules | undefined {
    const rules = inProgress(session.desk()) ? session.desk().game?.setup.rules : undefined;
    return rules === preferences.settings().rules ? undefined : rules;
  }
  return (
    <Dialog title={text().settings.title}>
      <Section title={text().settings.presets}>
        <div class="row">
          <For each={Object.entries(PRESETS)}>
            {([id, { name }]) => <Button onClick={() => applyPreset(page, id)}>{name}</Button>}
          </For>
        </div>
      </Section>
      <Section title={text().settings.rules}>
        <Show when={otherRulesInPlay()}>
          {(rules) => <p class="soft">{text().settings.otherRules(text().rules.name(rules()))}</p>}
        </Show>
        <RulesPicker />
        <OptionToggle name="honour" />
        <OptionToggle name="preview" />
        <OptionToggle name="chance" />
        <OptionToggle name="topten" />
      </Section>
      <Section title={text().settings.playersAndDice}>
        <Show when={inProgress(session.desk())}>
          <p class="soft">{text().settings.fromNextGame}</p>
        </Show>
        <SeatsEditor />
        <OptionChoice name="order" />
        <OptionChoice name="dice" />
        <OptionChoice name="tap" />
      </Section>
      <Section title={text().settings.lookAndSound}>
        <OptionChoice name="lang" />
        <OptionChoice name="theme" />
        <OptionChoice name="faces" />
        <OptionChoice name="speed" />
        <OptionToggle name="animation" />
        <OptionToggle name="sound" />
        <OptionToggle name="haptics" />
      </Section>
      <CalculatorSection />
    </Dialog>
  );
}
