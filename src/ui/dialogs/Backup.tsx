import { For, Show, type JSX } from 'solid-js';
import { LIMITS } from '../../formats/limits.ts';
import { createAttempts } from '../features/attempts.ts';
import { exportBackup, importBackup } from '../features/backup.ts';
import { createDamage } from '../features/damage.ts';
import { withAllWords } from '../state/allWords.ts';
import { Button } from '../widgets/Button.tsx';
import { usePage } from '../widgets/context.ts';
import { Section } from '../widgets/fields.tsx';
import { AttemptReport, FileButton } from '../widgets/transfer.tsx';

export function BackupSections(): JSX.Element {
  const page = usePage();
  const { text } = withAllWords(page);
  const attempts = createAttempts(page);
  const damage = createDamage(page);
  return (
    <>
      <Section title={text().backup.title}>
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
                  <small>{page.explain(item.error)}</small>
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
