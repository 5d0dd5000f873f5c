/** At the foot of a phone's screen: the two views, Take back, and the way to the other tools. */
import { createEffect, createMemo, For, on, type JSX } from 'solid-js';
import { usePage } from '../context.ts';
import { phoneViewOf } from '../shell/phoneView.ts';
import { Button } from '../widgets/Button.tsx';
import { Icon, IconButton } from '../widgets/Icon.tsx';
import { takeBackMove } from './takeBack.ts';
import { mustChooseBox } from './turn.ts';

export function ViewBar(): JSX.Element {
  const page = usePage();
  const { text, session, screen } = page;
  const phone = phoneViewOf(page);
  const isOver = createMemo(() => screen.status() === 'over');
  // The standings come out with the card, and the next game puts both away.
  createEffect(on(isOver, (over) => phone.bringOutCard(over), { defer: true }));

  return (
    <div class="view-bar">
      <div class="views" role="group" aria-label={text().play.view}>
        <For each={['calculator', 'table'] as const}>
          {(name) => (
            <button
              type="button"
              class="button quiet"
              classList={{ beckons: name === 'table' && mustChooseBox(page) }}
              aria-pressed={phone.view() === name}
              onClick={() => phone.choose(name)}
            >
              <Icon name={name} />
              <span>{text().play.views[name]}</span>
            </button>
          )}
        </For>
      </div>
      <Button
        class="quiet take-back"
        title={text().tools.takeBack}
        disabled={!session.desk().game || !screen.allows().gameFeatures}
        onClick={() => takeBackMove(page)}
      >
        <Icon name="undo" />
        <span>{text().tools.takeBack}</span>
      </Button>
      <IconButton
        icon="more"
        label={text().play.more}
        onClick={() => document.querySelector('.tools')?.scrollIntoView()}
      />
    </div>
  );
}
