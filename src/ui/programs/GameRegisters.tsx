import { For, Index, type JSX } from 'solid-js';
import { UPPER_BOXES } from '../../game/rules.ts';
import { twoDigits } from '../../hp41/display/lines.ts';
import { raisedFlags } from '../../hp41/flags.ts';
import { STACK_NAMES } from '../../hp41/state.ts';
import { faceOf } from '../../match/desk.ts';
import { roleOf, sizeOf } from '../../yams/layout.ts';
import { UPPER_FLAGS } from '../../yams/screen.ts';
import { usePage } from '../context.ts';
import { Field, ValueField } from './RegisterRows.tsx';

export function GameRegisters(): JSX.Element {
  const { text, screen } = usePage();
  const { board, setup } = screen;
  const flagName = (flag: number): string => {
    const box = board().game && UPPER_BOXES[UPPER_FLAGS.indexOf(flag)];
    return box
      ? text().tools.flagOfBox(twoDigits(flag), text().rules.boxName(box))
      : twoDigits(flag);
  };
  return (
    <div class="registers stack">
      <dl class="columns">
        <Index each={board().calculator.registers.slice(0, sizeOf(setup().rules))}>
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
          {(level) => <ValueField name={level} value={board().calculator.stack[level]} />}
        </For>
        <Field name="ALPHA">{faceOf(board()).alpha}</Field>
      </dl>
      <dl>
        <Field name={text().tools.flags}>
          {raisedFlags(faceOf(board())).map(flagName).join(', ')}
        </Field>
      </dl>
    </div>
  );
}
