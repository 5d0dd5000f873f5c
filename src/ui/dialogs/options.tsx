/** The control for an option, with its words from the dictionary. */
import { createMemo, type JSX } from 'solid-js';
import type { Dictionary } from '../../text/english.ts';
import { usePage } from '../widgets/context.ts';
import { Choice } from '../widgets/fields.tsx';
import { Toggle } from '../widgets/Toggle.tsx';

type Words = Dictionary['settings'];

export function OptionChoice(props: { readonly name: keyof Words['choices'] }): JSX.Element {
  const { text, preferences, actions } = usePage();
  const words = createMemo(() => text().settings.choices[props.name]);
  return (
    <Choice<string>
      label={words().label}
      value={preferences.settings()[props.name]}
      choices={Object.entries(words().values)}
      onChange={(value) => actions.changeSettings({ [props.name]: value })}
    />
  );
}

export function OptionToggle(props: { readonly name: keyof Words['switches'] }): JSX.Element {
  const { text, preferences, actions } = usePage();
  return (
    <Toggle
      {...text().settings.switches[props.name]}
      on={preferences.settings()[props.name]}
      onChange={(on) => actions.changeSettings({ [props.name]: on })}
    />
  );
}
