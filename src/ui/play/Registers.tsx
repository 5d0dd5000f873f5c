import { For, Index, type JSX } from 'solid-js';
import { UPPER_BOXES } from '../../game/rules.ts';
import { raisedFlags } from '../../hp41/flags.ts';
import { plainNumber } from '../../hp41/numberText.ts';
import { STACK_NAMES } from '../../hp41/state.ts';
import { isText, toText, type Value } from '../../hp41/value.ts';
import { faceOf } from '../../match/desk.ts';
import { roleOf, sizeOf, twoDigits } from '../../yams/layout.ts';
import { UPPER_FLAGS } from '../../yams/screen.ts';
import { usePage } from '../widgets/context.ts';
import './registers.css';

const spelled = (value: Value): string =>
  isText(value) ? `"${toText(value)}"` : plainNumber(value);

function Field(props: { name: string; role?: string; children: JSX.Element }): JSX.Element {
  return (
    <div>
      <dt>
        <b>{props.name}</b> {props.role}
      </dt>
      <dd>{props.children}</dd>
    </div>
  );
}

export default function Registers(): JSX.Element {
  const { text, view } = usePage();
  const { shown, setup } = view;
  const flagName = (flag: number): string => {
    const box = shown().game && UPPER_BOXES[UPPER_FLAGS.indexOf(flag)];
    return box
      ? text().tools.flagOfBox(twoDigits(flag), text().rules.boxName(box))
      : twoDigits(flag);
  };
  return (
    <div class="registers stack">
      <dl class="columns">
        <Index each={shown().calculator.registers.slice(0, sizeOf(setup().rules))}>
          {(value, register) => (
            <Field
              name={`R${twoDigits(register)}`}
              role={text().rules.roleName(roleOf(setup().rules, register))}
            >
              {spelled(value())}
            </Field>
          )}
        </Index>
      </dl>
      <dl class="columns">
        <For each={STACK_NAMES}>
          {(level) => <Field name={level}>{spelled(shown().calculator.stack[level])}</Field>}
        </For>
        <Field name="ALPHA">{faceOf(shown()).alpha}</Field>
      </dl>
      <dl>
        <Field name={text().tools.flags}>
          {raisedFlags(faceOf(shown())).map(flagName).join(', ')}
        </Field>
      </dl>
    </div>
  );
}
