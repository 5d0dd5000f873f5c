import { createEffect, createSelector, For, type JSX } from 'solid-js';
import { spellInstruction } from '../../formats/programs/spelling.ts';
import { twoDigits } from '../../hp41/display/lines.ts';
import { usePage } from '../context.ts';
import { useFullText } from '../shell/fullText.ts';
import { placeOf } from '../shell/place.ts';
import type { Programs } from './programs.ts';

function Line(props: {
  readonly number: number;
  readonly words: string;
  readonly isPresent: boolean;
  readonly onClick: () => void;
}): JSX.Element {
  const place = placeOf(usePage());
  // The list alone scrolls: on a phone, the page must stay at the keys.
  const follow = (line: HTMLElement): void =>
    createEffect(() => {
      // On a phone the list has no size, and so cannot scroll, until it comes into view.
      place.workbenchView();
      const list = line.parentElement;
      if (!props.isPresent || !list) return;
      const middle = line.offsetTop - (list.clientHeight - line.offsetHeight) / 2;
      if (Math.abs(list.scrollTop - middle) > list.clientHeight / 3) list.scrollTop = middle;
    });
  return (
    <li
      ref={follow}
      classList={{ label: props.words.startsWith('LBL ') }}
      aria-current={props.isPresent ? 'step' : undefined}
      onClick={() => props.onClick()}
    >
      <span>{twoDigits(props.number)}</span> {props.words}
    </li>
  );
}

/** A click on a line does what GTO .nnn does from the keyboard. */
export function Listing(props: { readonly programs: Programs }): JSX.Element {
  const text = useFullText();
  // From line 00, the first line is the next to run.
  const isPresent = createSelector(() => Math.max(props.programs.location().line, 1));
  return (
    <ol class="listing" translate="no" tabindex="0" aria-label={text().programs.listing}>
      <For each={props.programs.present().instructions}>
        {(instruction, index) => (
          <Line
            number={index() + 1}
            words={spellInstruction(instruction, props.programs.slots())}
            isPresent={isPresent(index() + 1)}
            onClick={() => props.programs.goToLine(index() + 1)}
          />
        )}
      </For>
    </ol>
  );
}
