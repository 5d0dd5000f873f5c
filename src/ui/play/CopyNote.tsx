/** Says which YAMS is in use while there are two, and leads from one to the other. */
import { Show, type JSX } from 'solid-js';
import { deleteCopy } from '../features/copy.ts';
import { Button } from '../widgets/Button.tsx';
import { usePage } from '../widgets/context.ts';

export default function CopyNote(): JSX.Element {
  const page = usePage();
  const { text, copy, actions } = page;
  const words = (): { title: string; text: string } =>
    copy.isPlayed() ? text().listing.played : text().listing.inMemory;
  const playCopy = (): Promise<boolean> =>
    actions.makeRoom(text().questions.newGame, () => copy.run('new'));
  return (
    <div class="panel stack">
      <p>
        <b>{words().title}</b> {words().text}
      </p>
      <div class="row">
        <Show
          when={copy.isPlayed()}
          fallback={<Button onClick={playCopy}>{text().listing.playCopy}</Button>}
        >
          <Button onClick={() => actions.newGame()}>{text().listing.playBuiltIn}</Button>
        </Show>
        <Button onClick={() => deleteCopy(page)}>{text().listing.delete}</Button>
      </div>
    </div>
  );
}
