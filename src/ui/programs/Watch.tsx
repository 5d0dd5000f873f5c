import { createMemo, Index, type JSX } from 'solid-js';
import { twoDigits } from '../../hp41/display/lines.ts';
import { raisedFlags } from '../../hp41/flags.ts';
import { faceOf } from '../../match/desk.ts';
import { withAllWords } from '../state/allWords.ts';
import { usePage } from '../widgets/context.ts';
import { Field, ValueField } from '../widgets/registers.tsx';

const STACK = ['T', 'Z', 'Y', 'X', 'L'] as const;

/** The display, which a phone has scrolled away, the stack, ALPHA, the flags that are set, and the registers that hold something. */
export function Watch(): JSX.Element {
  const { text, session, view } = withAllWords(usePage());
  const calculator = createMemo(() => faceOf(session.current()));
  const inUse = (): number[] =>
    calculator().registers.flatMap((value, at) => (value === 0 ? [] : at));
  return (
    <div class="watch registers" role="group" tabindex="0" aria-label={text().programs.watch}>
      <dl translate="no">
        <Field name="LCD">{view.lcd().text}</Field>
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
