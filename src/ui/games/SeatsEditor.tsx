import { createMemo, For, Index, Show, type JSX } from 'solid-js';
import { LIMITS } from '../../formats/limits.ts';
import { isPerson, MOST_SEATS, type PlayerName, type Seat } from '../../match/game.ts';
import { isCalled } from '../../match/names.ts';
import { LEVELS, type Level } from '../../solver/levels.ts';
import { usePage } from '../context.ts';
import { AttemptReport } from '../widgets/AttemptReport.tsx';
import { createAttempts } from '../widgets/attempts.ts';
import { Button } from '../widgets/Button.tsx';
import { Section, TextField } from '../widgets/fields.tsx';
import { IconButton } from '../widgets/Icon.tsx';
import { nameTyped, withLevel, withName, withSeatAdded, withSeatMovedUp } from './seats.ts';
import './games.css';

/** The one person's name, which they need not give. */
export function OwnName(props: {
  readonly name: PlayerName;
  readonly onChange: (name: PlayerName) => void;
}): JSX.Element {
  const { text } = usePage();
  return (
    <TextField
      {...text().newGame.ownName}
      value={props.name ?? ''}
      maxLength={LIMITS.nameCharacters}
      onChange={(typed) => props.onChange(nameTyped(typed, text()))}
    />
  );
}

export function SeatsEditor(props: {
  readonly seats: readonly Seat[];
  /** For a computer that is added. */
  readonly level: Level;
  readonly onChange: (seats: readonly Seat[]) => void;
}): JSX.Element {
  const page = usePage();
  const { text } = page;
  const attempts = createAttempts(page);
  const words = createMemo(() => text().newGame.seats);
  const add = (level: Seat['level']): void =>
    props.onChange(withSeatAdded(props.seats, level, text()));

  /** Answers with words if the name was another person's. */
  function rename(index: number, typed: string): string | undefined {
    const before = props.seats;
    const after = withName(before, index, nameTyped(typed, text()));
    const [old = null, name = null] = [before[index]?.name, after[index]?.name];
    props.onChange(after);
    const wasTaken = before.toSpliced(index, 1).filter(isPerson).some(isCalled(name));
    return wasTaken ? words().swapped(old, name) : undefined;
  }

  async function takeName(field: HTMLInputElement, index: number): Promise<void> {
    await attempts.attempt(() => rename(index, field.value));
    field.value = props.seats[index]?.name ?? text().players.unnamed;
  }

  return (
    <Section title={words().title}>
      <Index each={props.seats}>
        {(seat, index) => (
          <div class="seat">
            <input
              aria-label={words().nameOf(index + 1)}
              value={seat().name ?? text().players.unnamed}
              onFocus={({ target }) => target.select()}
              onChange={({ target }) => takeName(target, index)}
            />
            <select
              aria-label={words().kindOf(index + 1)}
              onChange={({ target }) =>
                props.onChange(
                  withLevel(props.seats, index, LEVELS[target.selectedIndex - 1] ?? null, text()),
                )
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
            <Show when={props.seats.length > 1 && props.seats.length} keyed>
              <IconButton
                icon={index === 0 ? 'moveDown' : 'moveUp'}
                label={index === 0 ? words().later(1) : words().earlier(index + 1)}
                onClick={() => props.onChange(withSeatMovedUp(props.seats, Math.max(index, 1)))}
              />
              <IconButton
                icon="close"
                label={words().remove(index + 1)}
                onClick={() => props.onChange(props.seats.toSpliced(index, 1))}
              />
            </Show>
            <Show when={seat().level}>
              {(level) => (
                <small>
                  <b>{text().newGame.levels[level()].label}</b>{' '}
                  {text().newGame.levels[level()].note}
                </small>
              )}
            </Show>
          </div>
        )}
      </Index>
      <AttemptReport of={attempts} />
      <Show when={props.seats.length < MOST_SEATS}>
        <div class="row">
          <Button onClick={() => add(null)}>{words().addPerson}</Button>
          <Button onClick={() => add(props.level)}>{words().addComputer}</Button>
        </div>
      </Show>
    </Section>
  );
}
