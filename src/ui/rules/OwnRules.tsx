import { createSignal, Show, type JSX } from 'solid-js';
import { LIMITS } from '../../formats/limits.ts';
import { isHouse, type Rules } from '../../game/rules.ts';
import { usePage } from '../context.ts';
import { createAttempts } from '../widgets/attempts.ts';
import { Button } from '../widgets/Button.tsx';
import { AttemptReport, FileButton } from '../widgets/files.tsx';
import { Editor } from './Editor.tsx';
import { deleteRules, openRulesFile, ownRules, saveRulesFile } from './houseRules.ts';

/** What can be done with the chosen house rules, and the two ways to get more. */
export function OwnRules(): JSX.Element {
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
