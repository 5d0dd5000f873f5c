import { createMemo, Show, type JSX } from 'solid-js';
import { isStuck } from '../../yams/generator.ts';
import { SEED } from '../../yams/layout.ts';
import { usePage } from '../context.ts';
import { Button } from '../widgets/Button.tsx';
import { Marked } from '../widgets/Marked.tsx';
import { chooseSeed } from './start.ts';

export function StuckSeed(): JSX.Element {
  const page = usePage();
  const { text, screen } = page;
  const seed = createMemo(() => screen.board().calculator.registers[SEED] ?? 0);
  const seedIsStuck = createMemo(() => screen.setup().dice === 'original' && isStuck(seed()));
  return (
    <Show when={seedIsStuck()}>
      <div class="panel stack">
        <p>
          <Marked text={text().games.seedIsStuck} />
        </p>
        <Button onClick={() => chooseSeed(page)}>{text().games.newSeed}</Button>
      </div>
    </Show>
  );
}
