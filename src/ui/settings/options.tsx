/** The control for an option, with its words from the dictionary. */
import { createMemo, type JSX } from 'solid-js';
import type { Dictionary } from '../../text/english.ts';
import { usePage } from '../context.ts';
import { changeSettings } from '../session/changeSettings.ts';
import { Choice, Toggle } from '../widgets/fields.tsx';

type Words = Dictionary['settings'];

export function OptionChoice(props: { readonly name: keyof Words['choices'] }): JSX.Element {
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

export function OptionToggle(props: { readonly name: keyof Words['switches'] }): JSX.Element {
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
