import { createMemo, Index, type JSX } from 'solid-js';
import { twoDigits } from '../../hp41/display/lines.ts';
import { raisedFlags } from '../../hp41/flags.ts';
import { faceOf } from '../../match/desk.ts';
import { usePage } from '../context.ts';
import { Field, ValueField } from './RegisterRows.tsx';

const STACK = ['T', 'Z', 'Y', 'X', 'L'] as const;

/** The stack, ALPHA, the set flags and the registers in use. A phone also needs the display here. */
export function MachineState(): JSX.Element {
  const { text, session, screen } = usePage();
  const calculator = createMemo(() => faceOf(session.desk()));
  const inUse = (): number[] =>
    calculator().registers.flatMap((value, at) => (value === 0 ? [] : at));
  return (
    <div class="watch registers" role="group" tabindex="0" aria-label={text().programs.watch}>
      <dl translate="no">
        <Field name="LCD">{screen.lcd().text}</Field>
        <Index each={STACK}>
          {(level) => <ValueField name={level()} value={calculator().stack[level()]} />}
        </Index>
        <Field name="ALPHA">{calculator().alpha}</Field>
        <Field name={text().tools.flags}>
          {raisedFlags(calculator()).map(twoDigits).join(' ')}
        </Field>
        <Index each={inUse()}>
          {(at) => (
            <ValueField name={`R${twoDigits(at())}`} value={calculator().registers[at()] ?? 0} />
          )}
        </Index>
      </dl>
    </div>
  );
}
