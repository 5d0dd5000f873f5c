import { For, Show, type JSX } from 'solid-js';
import { LIMITS } from '../../formats/limits.ts';
import { explain } from '../../text/problem.ts';
import { usePage } from '../context.ts';
import { AttemptReport } from '../widgets/AttemptReport.tsx';
import { createAttempts } from '../widgets/attempts.ts';
import { Button } from '../widgets/Button.tsx';
import { Section } from '../widgets/fields.tsx';
import { FileButton } from '../widgets/files.tsx';
import { exportBackup, importBackup } from './backup.ts';
import { createDamageList } from './damage.ts';

export function BackupSections(): JSX.Element {
  const page = usePage();
  const { text } = page;
  const attempts = createAttempts(page);
  const damage = createDamageList(page);
  return (
    <>
      <Section title={text().backup.title}>
        <Show when={page.platform.storage.safari}>
          {(where) => <p class="soft">{text().backup.safari[where()]}</p>}
        </Show>
        <div class="row">
          <Button onClick={() => attempts.attempt(() => exportBackup(page))}>
            {text().backup.export}
          </Button>
          <FileButton
            limit={LIMITS.backupBytes}
            attempts={attempts}
            onText={(content) => importBackup(page, content)}
          >
            {text().backup.import}
          </FileButton>
        </div>
        <AttemptReport of={attempts} />
      </Section>
      <Show when={damage.items().length > 0}>
        <Section title={text().backup.damaged}>
          <For each={damage.items()}>
            {(item) => (
              <div class="row entry">
                <span>
                  {item.key}
                  <small>{explain(item.error, page.text())}</small>
                </span>
                <div class="row">
                  <Button onClick={() => damage.download(item)}>{text().backup.download}</Button>
                  <Button onClick={() => attempts.attempt(() => damage.remove(item))}>
                    {text().backup.delete}
                  </Button>
                </div>
              </div>
            )}
          </For>
        </Section>
      </Show>
    </>
  );
}
