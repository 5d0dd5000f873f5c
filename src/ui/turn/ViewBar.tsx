import { Show, type JSX } from 'solid-js';
import { PHONE_VIEWS } from '../../formats/options.ts';
import { usePage } from '../context.ts';
import { phoneViewOf } from '../shell/phoneView.ts';
import { Button } from '../widgets/Button.tsx';
import { Icon, IconButton } from '../widgets/Icon.tsx';
import { ViewSwitch } from '../widgets/ViewSwitch.tsx';
import { HintButton } from './Buttons.tsx';
import { showsFacePad } from './realDice.ts';
import { canTakeBack, takeBackMove } from './takeBack.ts';
import { mustChooseBox } from './turn.ts';

/** At the foot of a phone's screen: the two views, Take back, and the way to what lies below. */
export function ViewBar(): JSX.Element {
  const page = usePage();
  const { text } = page;
  const phone = phoneViewOf(page);

  return (
    <div class="view-bar">
      <ViewSwitch
        views={PHONE_VIEWS}
        names={text().play.views}
        value={phone.view()}
        needed={mustChooseBox(page) ? 'table' : undefined}
        onChange={phone.choose}
      />
      <Show when={showsFacePad(page)}>
        <HintButton class="quiet" />
      </Show>
      <Show when={canTakeBack(page)}>
        <Button
          class="quiet take-back"
          title={text().play.takeBack}
          aria-label={text().play.takeBack}
          onClick={() => takeBackMove(page)}
        >
          <Icon name="undo" />
          <span>{text().play.takeBack}</span>
        </Button>
      </Show>
      <IconButton
        icon="more"
        label={text().play.more}
        onClick={() => document.querySelector('.game-notes')?.scrollIntoView()}
      />
    </div>
  );
}
