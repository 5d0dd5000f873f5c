import { For, Index, type JSX } from 'solid-js';
import { UPPER_BOXES } from '../../game/rules.ts';
import { plainNumber } from '../../hp41/numberText.ts';
import { setFlags, STACK_NAMES } from '../../hp41/state.ts';
import { isText, toText, type Value } from '../../hp41/value.ts';
import { roleOf, twoDigits } from '../../yams/registers.ts';
import { UPPER_FLAGS } from '../../yams/screen.ts';
import { setup, shown } from '../state/view.ts';
import './registers.css';

const spelled = (value: Value): string =>
  isText(value) ? `"${toText(value)}"` : plainNumber(value);

function flagName(flag: number): string {
  const box = shown().game && UPPER_BOXES[UPPER_FLAGS.indexOf(flag)];
  return box ? `${twoDigits(flag)} (${box.name.toLowerCase()} open)` : twoDigits(flag);
}

function Entry(props: { name: string; role?: string; children: JSX.Element }): JSX.Element {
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
  return (
    <div class="registers stack">
      <dl class="columns">
        <Index each={shown().calculator.registers.slice(0, setup().rules.size)}>
          {(value, register) => (
            <Entry name={`R${twoDigits(register)}`} role={roleOf(setup().rules, register)}>
              {spelled(value())}
            </Entry>
          )}
        </Index>
      </dl>
      <dl class="columns">
        <For each={STACK_NAMES}>
          {(level) => <Entry name={level}>{spelled(shown().calculator.stack[level])}</Entry>}
        </For>
        <Entry name="ALPHA">{shown().calculator.alpha}</Entry>
      </dl>
      <dl>
        <Entry name="Flags">{setFlags(shown().calculator).map(flagName).join(', ')}</Entry>
      </dl>
    </div>
  );
}
