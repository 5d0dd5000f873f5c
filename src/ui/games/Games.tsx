import { createSignal, For, Show, type JSX } from 'solid-js';
import { LIMITS } from '../../formats/limits.ts';
import { usePage } from '../context.ts';
import { watchText } from '../replay/sources.ts';
import { phoneViewOf } from '../shell/phoneView.ts';
import { AttemptReport } from '../widgets/AttemptReport.tsx';
import { createAttempts } from '../widgets/attempts.ts';
import { Button } from '../widgets/Button.tsx';
import { Dialog } from '../widgets/Dialog.tsx';
import { Section } from '../widgets/fields.tsx';
import { FileButton } from '../widgets/files.tsx';
import { BackupSections } from './Backup.tsx';
import { gameToShare } from './links.ts';
import { createSetAsideList, describeItem, kindOf } from './setAside.ts';
import './games.css';

const FIRST_LISTED = 5;
const MORE_LISTED = 100;

function SetAside(): JSX.Element {
  const page = usePage();
  const { text } = page;
  const list = createSetAsideList(page);
  const [listed, setListed] = createSignal(FIRST_LISTED);
  const left = (): number => list.items().length - listed();

  async function resume(item: Parameters<typeof list.resume>[0]): Promise<void> {
    if ((await list.resume(item)) && 'game' in item) phoneViewOf(page).preferCard();
  }

  return (
    <Section title={text().games.setAside}>
      <For
        each={list.items().slice(0, listed())}
        fallback={<p class="soft">{text().games.noneSetAside}</p>}
      >
        {(item) => (
          <div class="row entry">
            <span>
              {describeItem(page, item).title}
              <small>{describeItem(page, item).details}</small>
            </span>
            <div class="row">
              <Button onClick={() => resume(item)}>{text().games.retrieve[kindOf(item)]}</Button>
              <Button onClick={() => list.discard(item)}>{text().games.discard}</Button>
            </div>
          </div>
        )}
      </For>
      <Show when={left() > 0}>
        <Button onClick={() => setListed(listed() + MORE_LISTED)}>
          {text().games.showMore(left())}
        </Button>
      </Show>
    </Section>
  );
}

function WatchFile(): JSX.Element {
  const page = usePage();
  const { text } = page;
  const attempts = createAttempts(page);
  return (
    <Section title={text().games.files}>
      <p class="soft">{text().games.aboutFiles}</p>
      <div class="row">
        <FileButton
          limit={LIMITS.fileBytes}
          attempts={attempts}
          onText={(content, name) => watchText(page, name, content)}
        >
          {text().games.openFile}
        </FileButton>
        <Show when={gameToShare(page)}>
          <Button onClick={() => page.dialogs.open('share')}>{text().share.title}</Button>
        </Show>
      </div>
      <AttemptReport of={attempts} />
    </Section>
  );
}

export default function Games(): JSX.Element {
  const { text } = usePage();
  return (
    <Dialog title={text().menu.games}>
      <SetAside />
      <WatchFile />
      <BackupSections />
    </Dialog>
  );
}
