import { createMemo, For, Index, Show, type JSX } from 'solid-js';
import { MOST_SEATS, type Seat } from '../../match/game.ts';
import { LEVELS } from '../../solver/levels.ts';
import { createAttempts } from '../widgets/attempts.ts';
import {
  addComputer,
  addPerson,
  changeLevel,
  moveSeatUp,
  removeSeat,
  renameSeat,
} from './seats.ts';
import { Button } from '../widgets/Button.tsx';
import { usePage } from '../context.ts';
import { IconButton } from '../widgets/Icon.tsx';
import { AttemptReport } from '../widgets/files.tsx';
import './games.css';

export function SeatsEditor(): JSX.Element {
  const page = usePage();
  const attempts = createAttempts(page);
  const seats = (): readonly Seat[] => page.preferences.settings().seats;
  const words = createMemo(() => page.text().settings.seats);

  async function rename(field: HTMLInputElement, index: number): Promise<void> {
    await attempts.attempt(() => renameSeat(page, index, field.value));
    field.value = page.text().players.name(seats()[index]?.name ?? null);
  }

  return (
    <>
      <Index each={seats()}>
        {(seat, index) => (
          <div class="seat">
            <input
              aria-label={words().nameOf(index + 1)}
              value={page.text().players.name(seat().name)}
              onChange={({ target }) => rename(target, index)}
            />
            <select
              aria-label={words().kindOf(index + 1)}
              onChange={({ target }) =>
                changeLevel(page, index, LEVELS[target.selectedIndex - 1] ?? null)
              }
            >
              <For each={[null, ...LEVELS]}>
                {(level) => (
                  <option value={level ?? 'person'} selected={level === seat().level}>
                    {words().kind(level)}
                  </option>
                )}
              </For>
            </select>
            {/* Each number of seats gets new buttons, so strayInput.ts drops a second tap on ✕. */}
            <Show when={seats().length > 1 && seats().length} keyed>
              <IconButton
                icon={index === 0 ? 'more' : 'up'}
                label={index === 0 ? words().later(1) : words().earlier(index + 1)}
                onClick={() => moveSeatUp(page, Math.max(index, 1))}
              />
              <IconButton
                icon="close"
                label={words().remove(index + 1)}
                onClick={() => removeSeat(page, index)}
              />
            </Show>
          </div>
        )}
      </Index>
      <AttemptReport of={attempts} />
      <Show when={seats().length < MOST_SEATS}>
        <div class="row">
          <Button onClick={() => addPerson(page)}>{words().addPerson}</Button>
          <Button onClick={() => addComputer(page)}>{words().addComputer}</Button>
        </div>
      </Show>
    </>
  );
}
