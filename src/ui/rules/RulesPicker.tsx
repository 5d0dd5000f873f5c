import { createSignal, For, Match, Show, Switch, type JSX } from 'solid-js';
import { LIMITS } from '../../formats/limits.ts';
import { isHouse, type Rules, type RulesFamily } from '../../game/rules.ts';
import { variantOf, YAMS_FAMILY, yamsWith, type YamsVariant } from '../../game/yams.ts';
import { FAMILIES } from '../../variants/ruleSets.ts';
import { usePage } from '../context.ts';
import { AttemptReport } from '../widgets/AttemptReport.tsx';
import { createAttempts } from '../widgets/attempts.ts';
import { Button } from '../widgets/Button.tsx';
import { ChoiceList, Toggle } from '../widgets/fields.tsx';
import { FileButton } from '../widgets/files.tsx';
import { PrintButton } from '../widgets/PrintButton.tsx';
import { Editor } from './Editor.tsx';
import { deleteRules, openRulesFile, saveRulesFile } from './houseRules.ts';
import { nameAmong, ownRules } from './ownRules.ts';
import { ScoreSheet } from './ScoreSheet.tsx';
import { unsavedRulesOf } from './unsaved.ts';
import './rules.css';

interface Props {
  readonly value: Rules;
  readonly onChange: (rules: Rules) => void;
}

/** The player's own rule sets, what can be done with the chosen one, and two ways to get more. */
function OwnRules(props: Props): JSX.Element {
  const page = usePage();
  const { text, preferences } = page;
  const attempts = createAttempts(page);
  const { hasChanges } = unsavedRulesOf(page);
  const [editing, setEditing] = createSignal<{ readonly rules: Rules | null }>();

  /** Saving, opening and deleting each leave some rules in force, which are then chosen here too. */
  const chooseRulesInForce = (): void => props.onChange(preferences.settings().rules);

  async function open(content: string): Promise<string> {
    const words = openRulesFile(page, content);
    chooseRulesInForce();
    return words;
  }

  function onSaved(words: string): void {
    chooseRulesInForce();
    void attempts.attempt(() => words);
  }

  async function remove(): Promise<void> {
    if (await deleteRules(page, props.value)) chooseRulesInForce();
  }

  return (
    <>
      <Show when={ownRules(page).length > 0}>
        <Variants {...props} among={ownRules(page)} />
      </Show>
      <Show when={isHouse(props.value)}>
        <div class="row">
          <Button onClick={() => setEditing({ rules: props.value })}>
            {hasChanges(props.value) ? text().house.editOn : text().house.edit}
          </Button>
          <Button onClick={() => saveRulesFile(page, props.value)}>{text().house.saveFile}</Button>
          <Button onClick={remove}>{text().house.delete}</Button>
        </div>
      </Show>
      <div class="row">
        <Button onClick={() => setEditing({ rules: null })}>
          {hasChanges(null) ? text().house.writeOn : text().house.write}
        </Button>
        <FileButton limit={LIMITS.fileBytes} attempts={attempts} onText={open}>
          {text().house.open}
        </FileButton>
      </div>
      <AttemptReport of={attempts} />
      <Show when={editing()} keyed>
        {({ rules }) => <Editor edited={rules} onSaved={onSaved} onClose={() => setEditing()} />}
      </Show>
    </>
  );
}

function Variants(props: Props & { readonly among: readonly Rules[] }): JSX.Element {
  const { text } = usePage();
  return (
    <ChoiceList
      label={text().newGame.variant}
      value={props.value}
      choices={props.among}
      wordsOf={(rules) => ({
        label: nameAmong(props.among, rules, text().rules.name),
        note: text().rules.about(rules),
      })}
      onChange={props.onChange}
    />
  );
}

/** The four Yams rule sets are the four positions of two switches. */
function YamsSwitches(props: Props): JSX.Element {
  const { text } = usePage();
  const switches = (): YamsVariant => variantOf(props.value);
  return (
    <For each={['bonusAt63', 'flatYams'] as const}>
      {(name) => (
        <Toggle
          {...text().rules.yamsSwitches[name]}
          on={switches()[name]}
          onChange={(on) => props.onChange(yamsWith({ ...switches(), [name]: on }))}
        />
      )}
    </For>
  );
}

export function RulesPicker(props: Props): JSX.Element {
  const page = usePage();
  const { text } = page;
  // The rules that were chosen when "Your own" was opened. They stay chosen if the player has none
  // of their own yet.
  const [lookedFrom, setLookedFrom] = createSignal<Rules>();
  /** Null for the player's own. */
  const family = (): RulesFamily | null =>
    (lookedFrom() !== props.value && FAMILIES.find((it) => it.includes(props.value))) || null;

  function chooseFamily(wanted: RulesFamily | null): void {
    setLookedFrom(wanted ? undefined : props.value);
    const [first] = wanted ?? ownRules(page);
    if (first) props.onChange(first);
  }

  return (
    <>
      <ChoiceList
        label={text().rules.label}
        value={family()}
        choices={[...FAMILIES, null]}
        wordsOf={(it) =>
          it
            ? {
                label: text().rules.name(it.includes(props.value) ? props.value : it[0]),
                note: text().rules.aboutFamily(it[0]),
              }
            : text().house.own
        }
        onChange={chooseFamily}
      />
      <Show when={!family()}>
        <OwnRules {...props} />
      </Show>
    </>
  );
}

/** The other versions of the chosen game, and its sheet for the printer. */
export function RulesDetails(props: Props): JSX.Element {
  const { text } = usePage();
  const family = (): RulesFamily | undefined => FAMILIES.find((it) => it.includes(props.value));
  return (
    <>
      <Switch>
        <Match when={family() === YAMS_FAMILY}>
          <YamsSwitches {...props} />
        </Match>
        <Match when={(family()?.length ?? 0) > 1 && family()}>
          {(members) => <Variants {...props} among={members()} />}
        </Match>
      </Switch>
      <div class="row">
        <PrintButton paper={<ScoreSheet rules={props.value} />}>
          {text().house.printSheet}
        </PrintButton>
      </div>
    </>
  );
}
