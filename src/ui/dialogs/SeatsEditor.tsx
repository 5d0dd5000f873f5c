import { For, Index, Show, type JSX } from 'solid-js';
import { LEVELS } from '../../solver/levels.ts';
import { distinctSeats, parseName } from '../../formats/options.ts';
import { MOST_SEATS, type Seat } from '../../match/table.ts';
import { IconButton } from '../Icon.tsx';
import { remember, settings } from '../state/settings.ts';
import { createAttempts } from './transfer.tsx';

const seats = (): readonly Seat[] => settings().seats;

function add(stem: string, level: Seat['level']): void {
  const isFree = (name: string): boolean => seats().every((seat) => seat.name !== name);
  const numbered = seats().map((_, index) => `${stem} ${index + 2}`);
  const name = [...(level ? [stem] : []), ...numbered].find(isFree) ?? stem;
  remember({ seats: [...seats(), { name, level }] });
}

const update = (index: number, change: Partial<Seat>): void =>
  remember({
    seats: distinctSeats(seats().map((seat, at) => (at === index ? { ...seat, ...change } : seat))),
  });

export function SeatsEditor(): JSX.Element {
  const { attempt, Outcome } = createAttempts();
  return (
    <>
      <Index each={seats()}>
        {(seat, index) => (
          <div class="seat">
            <input
              aria-label={`Name of player ${index + 1}`}
              value={seat().name}
              onChange={({ target }) =>
                attempt(() => update(index, { name: parseName(target.value) }))
              }
            />
            <select
              aria-label={`Player ${index + 1} is`}
              onChange={({ target }) =>
                update(index, { level: LEVELS[target.selectedIndex - 1] ?? null })
              }
            >
              <For each={[null, ...LEVELS]}>
                {(level) => (
                  <option value={level ?? 'person'} selected={level === seat().level}>
                    {level ? `Computer: ${level}` : 'Person'}
                  </option>
                )}
              </For>
            </select>
            <Show when={seats().length > 1}>
              <IconButton
                icon="close"
                label={`Remove player ${index + 1}`}
                onClick={() => remember({ seats: seats().toSpliced(index, 1) })}
              />
            </Show>
          </div>
        )}
      </Index>
      <Outcome />
      <Show when={seats().length < MOST_SEATS}>
        <div class="row">
          <button type="button" class="button" onClick={() => add('Player', null)}>
            Add a person
          </button>
          <button type="button" class="button" onClick={() => add('Computer', 'club')}>
            Add a computer
          </button>
        </div>
      </Show>
    </>
  );
}
