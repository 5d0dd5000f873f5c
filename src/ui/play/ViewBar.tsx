/** At the foot of a phone's screen: the two views, Take back, and the way to the other tools. */
import { createEffect, createMemo, For, on, type JSX } from 'solid-js';
import { chooseView, phoneView } from '../features/layout.ts';
import { mustChooseBox } from '../features/turn.ts';
import { Icon, IconButton } from '../widgets/Icon.tsx';
import { usePage } from '../widgets/context.ts';

export function ViewBar(): JSX.Element {
  const page = usePage();
  const { text, dialogs, session, view, actions } = page;
  const isOver = createMemo(() => view.status() === 'over');
  // The standings come out with the card, and the next game puts both away.
  createEffect(on(isOver, (over) => void dialogs.setCardIsOut(over), { defer: true }));

  return (
    <div class="view-bar">
      <div class="views" role="group" aria-label={text().play.view}>
        <For each={['calculator', 'table'] as const}>
          {(name) => (
            <button
              type="button"
              class="button quiet"
              classList={{ beckons: name === 'table' && mustChooseBox(page) }}
              aria-pressed={phoneView(page) === name}
              onClick={() => chooseView(page, name)}
            >
              <Icon name={name} />
              <span>{text().play.views[name]}</span>
            </button>
          )}
        </For>
      </div>
      <button
        type="button"
        class="button quiet take-back"
        title={text().tools.takeBack}
        disabled={!session.current().game || view.viewing() !== null}
        onClick={() => actions.takeBackMove()}
      >
        <Icon name="undo" />
        <span>{text().tools.takeBack}</span>
      </button>
      <IconButton
        icon="more"
        label={text().play.more}
        onClick={() => document.querySelector('.tools')?.scrollIntoView()}
      />
    </div>
  );
}
