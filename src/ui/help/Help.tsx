import { For, Show, type JSX } from 'solid-js';
import type { Keymap } from '../../formats/keymap.ts';
import { hasBonus, isLower } from '../../game/rules.ts';
import { FUNCTIONS } from '../../hp41/functions/table.ts';
import type { KeyName } from '../../hp41/keys.ts';
import type { Setup } from '../../match/game.ts';
import type { DialogDictionary } from '../../text/dialogs.ts';
import type { Dictionary } from '../../text/english.ts';
import { FUNCTION_HELP_EN } from '../../text/functionHelp/en.ts';
import { FUNCTION_HELP_FR } from '../../text/functionHelp/fr.ts';
import { printedName } from '../../text/legends.ts';
import { keyOf, letterOf } from '../../yams/letters.ts';
import { MOST_LETTERS } from '../../yams/screen.ts';
import { usePage } from '../context.ts';
import { commandShortcuts, shortcutFor } from '../input/bindings.ts';
import { dialogTextOf } from '../shell/dialogText.ts';
import { Dialog } from '../widgets/Dialog.tsx';
import { Section } from '../widgets/fields.tsx';
import { Marked } from '../widgets/Marked.tsx';
import './help.css';

const KEYS: readonly KeyName[] = ['ENTER', 'R/S', 'BACK', 'SHIFT', 'ALPHA', 'USER', 'ON'];

const OWNERS_KEYS: readonly KeyName[] = ['STO', 'XEQ', 'ALPHA', 'ON', 'R/S'];

const FUNCTION_HELP = { en: FUNCTION_HELP_EN, fr: FUNCTION_HELP_FR };

type Term = readonly [term: JSX.Element, meaning: string];

function Terms(props: { readonly of: readonly Term[] }): JSX.Element {
  return (
    <dl class="terms">
      <For each={props.of}>
        {([term, meaning]) => (
          <div>
            <dt>{term}</dt>
            <dd>{meaning}</dd>
          </div>
        )}
      </For>
    </dl>
  );
}

function boxTerms(text: Dictionary & DialogDictionary, { rules, letters }: Setup): Term[] {
  const { help, scorecard } = text;
  const { bonus, extra, joker } = rules;
  const lower = rules.boxes.filter(isLower);
  const terms: (Term | undefined)[] = [
    [<Marked text={help.upperKeys} />, help.aboutUpper],
    hasBonus(rules) ? [scorecard.bonus, help.aboutBonus(bonus)] : undefined,
    ...lower.map((box): Term => [
      <>
        <kbd>{letterOf(box, letters)}</kbd> {text.rules.boxName(box)}
      </>,
      help.aboutBox(text.rules.boxSummary(box, rules), printedName(keyOf(box, letters))),
    ]),
    extra && [scorecard.extraBonus, help.aboutExtraBonus(extra.points)],
    joker && [help.joker, text.rules.joker],
  ];
  return terms.filter((term) => term !== undefined);
}

function keyTerms({ help, keypad }: Dictionary & DialogDictionary, keymap: Keymap): Term[] {
  return [
    ...KEYS.map((key): Term => [
      <kbd>{shortcutFor(key, keymap, keypad.spaceBar)}</kbd>,
      printedName(key) || help.goldKey,
    ]),
    [<kbd>{help.arrows}</kbd>, help.aboutArrows],
    [<kbd>{help.escape}</kbd>, help.aboutEscape],
    ...commandShortcuts(keymap).map((shortcut): Term => {
      const key = shortcut.key.toUpperCase();
      return [
        <kbd>{shortcut.needsAlt ? help.withAlt(key) : key}</kbd>,
        help.commands[shortcut.command],
      ];
    }),
  ];
}

function Steps(props: { readonly of: readonly string[] }): JSX.Element {
  return (
    <ol class="steps">
      <For each={props.of}>
        {(step) => (
          <li>
            <Marked text={step} />
          </li>
        )}
      </For>
    </ol>
  );
}

function ForOwners(): JSX.Element {
  const { text, preferences } = usePage();
  const dialogText = dialogTextOf(usePage());
  return (
    <Section title={dialogText().help.owner}>
      <Steps of={dialogText().help.ownerSteps} />
      <p class="row shortcuts">
        {dialogText().help.ownerKeys}
        <For each={OWNERS_KEYS}>
          {(key) => (
            <span translate="no">
              <b>{key}</b>{' '}
              <kbd>{shortcutFor(key, preferences.keymap(), text().keypad.spaceBar)}</kbd>
            </span>
          )}
        </For>
      </p>
    </Section>
  );
}

export default function Help(): JSX.Element {
  const { text, language, preferences, screen } = usePage();
  const dialogText = dialogTextOf(usePage());
  const allText = (): Dictionary & DialogDictionary => ({ ...text(), ...dialogText() });
  return (
    <Dialog translatable title={dialogText().help.title(text().rules.name(screen.setup().rules))}>
      <Steps
        of={dialogText().help.steps(screen.setup().rules.boxes.length, screen.setup().honour)}
      />
      <Show when={screen.setup().dice === 'real'}>
        <Section title={dialogText().help.realDice}>
          <Steps of={dialogText().help.realDiceSteps} />
        </Section>
      </Show>
      <Section title={dialogText().help.boxes}>
        <Terms of={boxTerms(allText(), screen.setup())} />
      </Section>
      <Section title={dialogText().help.display}>
        <p>{dialogText().help.aboutDisplay}</p>
        <Show when={screen.setup().rules.boxes.filter(isLower).length > MOST_LETTERS}>
          <p>{dialogText().help.aboutManyBoxes}</p>
        </Show>
      </Section>
      <ForOwners />
      <details class="section">
        <summary>{dialogText().help.keyboard}</summary>
        <p>{dialogText().help.aboutKeyboard}</p>
        <Terms of={keyTerms(allText(), preferences.keymap())} />
      </details>
      <details class="section">
        <summary>{dialogText().help.functions}</summary>
        <p>{dialogText().help.aboutFunctions}</p>
        <Terms
          of={FUNCTIONS.map(
            ({ name }) => [name, FUNCTION_HELP[language.code()][name] ?? ''] as const,
          )}
        />
      </details>
      <p class="soft section">{dialogText().help.credits}</p>
    </Dialog>
  );
}
