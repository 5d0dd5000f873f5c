/** Says which YAMS is in use while there are two, and leads from one to the other. */
import { Show, type JSX } from 'solid-js';
import { runsProgram } from '../../hp41/calculator.ts';
import { copyHasGameInProgress } from '../../match/yamsCopyGame.ts';
import { stopProgram } from '../../match/manage.ts';
import { usePage } from '../context.ts';
import { newGame } from '../games/start.ts';
import { Button } from '../widgets/Button.tsx';
import { deleteYamsCopy, playYamsCopy } from './yamsCopy.ts';

export function YamsCopyNote(): JSX.Element {
  const page = usePage();
  const { text } = page;
  const { yamsCopy } = page.screen;
  const canGoOn = (): boolean =>
    !yamsCopy.isPlayed() &&
    !runsProgram(page.session.desk().calculator) &&
    copyHasGameInProgress(page.session.desk());
  const words = (): { title: string; text: string } =>
    yamsCopy.isPlayed() ? text().yamsProgram.played : text().yamsProgram.inMemory;
  return (
    <Show when={yamsCopy.exists()}>
      <div class="panel stack">
        <p>
          <b>{words().title}</b> {words().text}
        </p>
        <div class="row">
          <Show
            when={yamsCopy.isPlayed()}
            fallback={
              <Button onClick={() => playYamsCopy(page)}>{text().yamsProgram.playCopy}</Button>
            }
          >
            <Button onClick={() => newGame(page)}>{text().yamsProgram.playBuiltIn}</Button>
          </Show>
          <Show when={canGoOn()}>
            <Button onClick={() => yamsCopy.shown.resume?.()}>{text().yamsProgram.resume}</Button>
          </Show>
          <Show when={yamsCopy.isPlayed() && runsProgram(page.session.desk().calculator)}>
            <Button onClick={() => page.session.change(stopProgram)}>
              {text().play.stopProgram}
            </Button>
          </Show>
          <Button onClick={() => deleteYamsCopy(page)}>{text().yamsProgram.delete}</Button>
        </div>
      </div>
    </Show>
  );
}
