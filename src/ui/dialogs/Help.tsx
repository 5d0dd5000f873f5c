import { For, Show, type JSX } from 'solid-js';
import { isUpper } from '../../game/rules.ts';
import { FUNCTIONS } from '../../hp41/functions/table.ts';
import type { KeyName } from '../../hp41/keys.ts';
import { keyOf, letterOf } from '../../yams/letters.ts';
import { KEYMAPS, type Command } from '../../formats/keymap.ts';
import { printedName } from '../calculator/legends.ts';
import { shortcutFor } from '../input/bindings.ts';
import { keymap } from '../state/settings.ts';
import { setup } from '../state/view.ts';
import { Dialog } from './Dialog.tsx';
import { Section } from './fields.tsx';
import './dialogs.css';

const KEYS: readonly KeyName[] = ['ENTER', 'R/S', 'BACK', 'SHIFT', 'ALPHA', 'USER', 'ON'];

const COMMANDS: Record<Command, string> = {
  'all-scores': 'All scores',
  sound: 'Sound on or off',
  animation: 'Rolling on or off',
  preview: 'What each box would score',
  pips: 'Pips or numerals',
  'top-ten': 'Top ten',
  boss: 'The boss key. Type OK to return',
  faster: 'Faster',
  slower: 'Slower',
};

function Terms(props: { readonly of: readonly (readonly [JSX.Element, string])[] }): JSX.Element {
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

function boxTerms(): [JSX.Element, string][] {
  const { rules, letters } = setup();
  const { bonus, extra, joker } = rules;
  const lower = rules.boxes.filter((box) => !isUpper(box));
  const terms: ([JSX.Element, string] | undefined)[] = [
    [
      <>
        <kbd>1</kbd> to <kbd>6</kbd>
      </>,
      'The sum of the dice that show that face',
    ],
    ['Bonus', `${bonus.points} when those six add up to ${bonus.from} or more`],
    ...lower.map((box): [JSX.Element, string] => [
      <>
        <kbd>{letterOf(box, letters)}</kbd> {box.name}
      </>,
      `${box.summary}. Key: ${printedName(keyOf(box, letters))}`,
    ]),
    extra && ['Extra bonus', `${extra.points} for five alike again, once their box holds a score`],
    joker && ['Joker', joker.summary],
  ];
  return terms.filter((term) => term !== undefined);
}

function keyTerms(): [JSX.Element, string][] {
  const own = keymap().commands;
  const commands = own.size > 0 ? own : KEYMAPS.yaht.commands;
  return [
    ...KEYS.map((key): [JSX.Element, string] => [
      <kbd>{shortcutFor(key, keymap())}</kbd>,
      printedName(key) || 'The gold key',
    ]),
    [<kbd>Arrows</kbd>, 'Move over the dice and the scorecard. Enter picks'],
    [<kbd>Esc</kbd>, 'End the game'],
    ...[...commands].map(([key, command]): [JSX.Element, string] => [
      <kbd>{(own.size > 0 ? '' : 'Alt ') + key.toUpperCase()}</kbd>,
      COMMANDS[command],
    ]),
  ];
}

export default function Help(): JSX.Element {
  return (
    <Dialog title={`How to play ${setup().rules.name}`}>
      <ol class="steps">
        <li>
          There are 13 turns, and 13 boxes to fill. Each turn starts with a throw of five dice.
        </li>
        <li>
          Pick the dice to <b>throw again</b> (<kbd>1</kbd> to <kbd>5</kbd>), then <kbd>ENTER↑</kbd>
          . You may do that twice. <kbd>R/S</kbd> stops early.
        </li>
        <li>
          Choose an open box. If the dice do not fit, it takes a zero.
          <Show when={setup().honour}> At PTS?, key in its points and press R/S.</Show>
        </li>
      </ol>
      <Section title="The boxes">
        <Terms of={boxTerms()} />
      </Section>
      <Section title="Reading the display">
        <p>
          It shows the five dice, then the letters of the open lower boxes. Below, 1 to 4 are lit
          while the ones to fours are open, 0 for the fives and USER for the sixes. To choose a box
          by name, press ALPHA, type its beginning, and press ALPHA again.
        </p>
      </Section>
      <details class="section">
        <summary>Your keyboard</summary>
        <p>
          Digits and + − * / press their own keys. A letter presses the key that bears it in blue.
        </p>
        <Terms of={keyTerms()} />
      </details>
      <details class="section">
        <summary>Calculator functions</summary>
        <p>Run one with XEQ ALPHA, its name, ALPHA.</p>
        <Terms of={FUNCTIONS.map(({ name, help }) => [name, help] as const)} />
      </details>
      <p class="soft section">
        Yams is by Jean-Marc Baillard, MicroLink Yaht by Bob Lancaster, and the Timex Yahtzee by
        Arthur Marzano. This project is independent of HP and Hasbro.
      </p>
    </Dialog>
  );
}
