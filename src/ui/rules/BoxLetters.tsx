import { For, Show, type JSX } from 'solid-js';
import { isHouse, isLower, type Box, type Rules } from '../../game/rules.ts';
import { freeLetters, letterOf } from '../../yams/letters.ts';
import { usePage } from '../context.ts';
import { changeSettings } from '../session/changeSettings.ts';
import { Button } from '../widgets/Button.tsx';
import { SelectField } from './fields.tsx';
import { giveLetter } from './houseRules.ts';

/** House rules get their letters in the editor. */
export function BoxLetters(): JSX.Element {
  const page = usePage();
  const { text, preferences } = page;
  const rules = (): Rules => preferences.settings().rules;
  const letter = (box: Box): string => letterOf(box, preferences.lettersFor(rules()));
  const others = (box: Box): Box[] => rules().boxes.filter((other) => other !== box);
  return (
    <Show when={!isHouse(rules())}>
      <details>
        <summary>{text().house.letters.title}</summary>
        <div class="stack">
          <p class="soft">{text().house.letters.about}</p>
          <div class="box-letters">
            <For each={rules().boxes.filter(isLower)}>
              {(box) => (
                <SelectField
                  label={text().rules.boxName(box)}
                  value={letter(box)}
                  choices={freeLetters(others(box).map(letter))}
                  onChange={(chosen) => giveLetter(page, box, chosen)}
                />
              )}
            </For>
          </div>
          <Show when={Object.keys(preferences.settings().letters).length > 0}>
            <Button onClick={() => changeSettings(page, { letters: {} })}>
              {text().house.letters.reset}
            </Button>
          </Show>
        </div>
      </details>
    </Show>
  );
}
