import { For, Show, type JSX } from 'solid-js';
import { LIMITS } from '../../formats/limits.ts';
import { PRESETS } from '../../formats/options.ts';
import { inProgress } from '../../match/desk.ts';
import { createAttempts } from '../features/attempts.ts';
import { applyPreset, keymapChoices, loadKeymap, otherRulesInPlay } from '../features/settings.ts';
import { BoxLetters } from '../house/BoxLetters.tsx';
import { Button } from '../widgets/Button.tsx';
import { usePage } from '../widgets/context.ts';
import { Dialog } from '../widgets/Dialog.tsx';
import { Choice, Section } from '../widgets/fields.tsx';
import { AttemptReport, FileButton } from '../widgets/transfer.tsx';
import { OptionChoice, OptionToggle } from './options.tsx';
import { RulesPicker } from './RulesPicker.tsx';
import { SeatsEditor } from './SeatsEditor.tsx';
import '../widgets/dialogs.css';

function CalculatorSection(): JSX.Element {
  const page = usePage();
  const { text, preferences, actions } = page;
  const attempts = createAttempts(page);
  return (
    <Section title={text().settings.calculator}>
      <Choice
        label={text().settings.keymap}
        value={preferences.settings().keymap}
        choices={keymapChoices(page)}
        onChange={(keymap) => actions.changeSettings({ keymap })}
      />
      <BoxLetters />
      <OptionToggle name="shortcuts" />
      <div class="row">
        <FileButton
          limit={LIMITS.fileBytes}
          attempts={attempts}
          onText={(content) => loadKeymap(page, content)}
        >
          {text().settings.loadKeymap}
        </FileButton>
        <Button onClick={actions.clearMemory}>{text().settings.clearCalculator}</Button>
      </div>
      <AttemptReport of={attempts} />
    </Section>
  );
}

export default function Settings(): JSX.Element {
  const page = usePage();
  const { text, session } = page;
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
        <Show when={otherRulesInPlay(page)}>
          {(rules) => <p class="soft">{text().settings.otherRules(text().rules.name(rules()))}</p>}
        </Show>
        <RulesPicker />
        <OptionToggle name="honour" />
        <OptionToggle name="preview" />
        <OptionToggle name="chance" />
        <OptionToggle name="topten" />
      </Section>
      <Section title={text().settings.playersAndDice}>
        <Show when={inProgress(session.current())}>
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
