/** Answers COPY "YAMS". The listing loads while the name is being typed. */
import { createEffect, createMemo } from 'solid-js';
import { factOf } from '../../match/facts.ts';
import type * as Copier from '../features/copy.ts';
import type { Page } from '../state/page.ts';
import type { Importer } from '../state/pieces.ts';

const importCopier: Importer<typeof Copier> = () => import('../features/copy.ts');

export function answerCopyKeys(page: Page): void {
  const { pieces, cues, session } = page;
  const isAsked = createMemo(() => {
    const { input } = session.current().calculator;
    return 'definition' in input && input.definition.name === 'COPY';
  });
  createEffect(() => isAsked() && pieces.need(importCopier));
  cues.afterCues(({ facts }) => {
    if (factOf(facts, 'copied')) void pieces.use(importCopier, (it) => it.answerCopy(page));
  });
}
