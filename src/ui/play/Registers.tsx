import { For, Index, type JSX } from 'solid-js';
import { UPPER_BOXES } from '../../game/rules.ts';
import { twoDigits } from '../../hp41/display/lines.ts';
import { raisedFlags } from '../../hp41/flags.ts';
import { STACK_NAMES } from '../../hp41/state.ts';
import { faceOf } from '../../match/desk.ts';
import { roleOf, sizeOf } from '../../yams/layout.ts';
import { UPPER_FLAGS } from '../../yams/screen.ts';
import { usePage } from '../widgets/context.ts';
import { Field, ValueField } from '../widgets/registers.tsx';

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
            <ValueField
              name={`R${twoDigits(register)}`}
              role={text().rules.roleName(roleOf(setup().rules, register))}
              value={value()}
            />
          )}
        </Index>
      </dl>
      <dl class="columns">
        <For each={STACK_NAMES}>
          {(level) => <ValueField name={level} value={shown().calculator.stack[level]} />}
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
