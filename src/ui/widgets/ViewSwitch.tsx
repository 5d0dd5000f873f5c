import { For, type JSX } from 'solid-js';
import { usePage } from '../context.ts';
import { Icon, type IconName } from './Icon.tsx';

/** On a phone, the buttons that choose what lies under the display. Each view has an icon of its name. */
export function ViewSwitch<View extends IconName>(props: {
  readonly views: readonly View[];
  readonly names: Readonly<Record<View, string>>;
  readonly value: View;
  /** The view that the player needs next. */
  readonly needed?: View;
  readonly onChange: (view: View) => void;
}): JSX.Element {
  const { text } = usePage();
  return (
    <div class="views" role="group" aria-label={text().play.view}>
      <For each={props.views}>
        {(view) => (
          <button
            type="button"
            class="button quiet"
            classList={{ needed: view === props.needed }}
            aria-label={props.names[view]}
            aria-pressed={view === props.value}
            onClick={() => props.onChange(view)}
          >
            <Icon name={view} />
            <span>{props.names[view]}</span>
          </button>
        )}
      </For>
    </div>
  );
}
