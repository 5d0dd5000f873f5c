import { For, Show, type JSX } from 'solid-js';
import { parseJson } from '../../formats/json.ts';
import { KEYMAPS, parseKeymap } from '../../formats/keymap.ts';
import { LIMITS } from '../../formats/limits.ts';
import { parseOptions, PRESETS } from '../../formats/options.ts';
import { inProgress } from '../../match/table.ts';
import { changeSettings, clearMemory } from '../state/actions.ts';
import { table } from '../state/session.ts';
import { settings } from '../state/settings.ts';
import { Dialog } from './Dialog.tsx';
import { OptionChoice, OptionSwitch, Section } from './fields.tsx';
import { RulesPicker } from './RulesPicker.tsx';
import { SeatsEditor } from './SeatsEditor.tsx';
import { createAttempts, FileButton } from './transfer.tsx';
import './dialogs.css';

function applyPreset(id: string): void {
  // Leaving Yaht leaves its keymap too. Any other keymap belongs to the player's keyboard.
  const keymap = settings().keymap === 'yaht' ? 'default' : settings().keymap;
  void changeSettings({ keymap, ...parseOptions([['preset', id]]).options });
}

async function loadKeymap(text: string): Promise<string> {
  const customKeymap = parseKeymap(parseJson(text));
  await changeSettings({ keymap: 'custom', customKeymap });
  return `Loaded the keymap “${customKeymap.name}”.`;
}

function keymapChoices(): Record<string, string> {
  const { customKeymap: custom } = settings();
  const all = Object.entries({ ...KEYMAPS, ...(custom && { custom }) });
  return Object.fromEntries(all.map(([id, { name }]) => [id, name]));
}

/** A challenge, a replay or the shelf can bring a game under other rules than the player's own. */
function otherRules(): string | undefined {
  const rules = inProgress(table()) ? table().game?.setup.rules : undefined;
  return rules === settings().rules ? undefined : rules?.name;
}

export default function Settings(): JSX.Element {
  const attempts = createAttempts();
  return (
    <Dialog title="Settings">
      <Section title="Presets">
        <div class="row">
          <For each={Object.entries(PRESETS)}>
            {([id, { name }]) => (
              <button type="button" class="button" onClick={() => applyPreset(id)}>
                {name}
              </button>
            )}
          </For>
        </div>
      </Section>
      <Section title="Rules">
        <Show when={otherRules()}>
          <p class="soft">The game in progress is {otherRules()}. These rules are for the next.</p>
        </Show>
        <RulesPicker />
        <OptionSwitch name="honour">
          Honour scoring <small>key in your own points</small>
        </OptionSwitch>
        <OptionSwitch name="preview">Show what each open box would score</OptionSwitch>
        <OptionSwitch name="topten">Keep a top ten</OptionSwitch>
      </Section>
      <Section title="Players and dice">
        <Show when={inProgress(table())}>
          <p class="soft">These apply from the next game.</p>
        </Show>
        <SeatsEditor />
        <OptionChoice
          name="order"
          label="Order"
          choices={{ rotate: 'Turns rotate', card: 'A whole card each' }}
        />
        <OptionChoice
          name="dice"
          label="Generator"
          choices={{ original: 'Original dice', fair: 'Fair dice' }}
        />
      </Section>
      <Section title="Look and sound">
        <OptionChoice
          name="theme"
          label="Theme"
          choices={{ auto: 'Auto', light: 'Light', dark: 'Dark', contrast: 'High contrast' }}
        />
        <OptionChoice
          name="faces"
          label="Dice faces"
          choices={{ pips: 'Pips', numerals: 'Numerals', blocks: 'Timex blocks' }}
        />
        <OptionChoice
          name="speed"
          label="Speed"
          choices={{
            slowest: 'Slowest',
            slow: 'Slow',
            normal: 'Normal',
            fast: 'Fast',
            fastest: 'Fastest',
          }}
        />
        <OptionSwitch name="animation">Rolling animation</OptionSwitch>
        <OptionSwitch name="sound">Sound</OptionSwitch>
        <OptionSwitch name="haptics">
          Haptics <small>where the device has them</small>
        </OptionSwitch>
      </Section>
      <Section title="Calculator">
        <OptionChoice name="keymap" label="Keymap" choices={keymapChoices()} />
        <OptionSwitch name="shortcuts">Show each key’s shortcut on the face</OptionSwitch>
        <div class="row">
          <FileButton limit={LIMITS.fileBytes} attempts={attempts} onText={loadKeymap}>
            Load a keymap
          </FileButton>
          <button type="button" class="button" onClick={clearMemory}>
            Clear the calculator
          </button>
        </div>
        <attempts.Outcome />
      </Section>
    </Dialog>
  );
}
