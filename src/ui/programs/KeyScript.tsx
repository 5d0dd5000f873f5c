/** The part of the programs' panel that plays a list of keys as a replay. */
import { createSignal, type JSX } from 'solid-js';
import { usePage } from '../context.ts';
import { watchText } from '../replay/sources.ts';
import type { Attempts } from '../widgets/attempts.ts';
import { Button } from '../widgets/Button.tsx';

export function KeyScript(props: { readonly attempts: Attempts }): JSX.Element {
  const page = usePage();
  const { text } = page;
  const [script, setScript] = createSignal('');
  const watch = (): void => watchText(page, text().replay.titles.script, script());
  return (
    <details class="key-script">
      <summary>{text().programs.keyScript.title}</summary>
      <div class="stack transfers">
        <p>{text().programs.keyScript.about}</p>
        <textarea
          aria-label={text().programs.keyScript.label}
          rows="2"
          placeholder='41 STO 00 XEQ "YAMS"  1 3 4 ENTER'
          spellcheck={false}
          onInput={({ target }) => setScript(target.value)}
        />
        <Button onClick={() => props.attempts.attempt(watch)}>
          {text().programs.keyScript.watch}
        </Button>
      </div>
    </details>
  );
}
