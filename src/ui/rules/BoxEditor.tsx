import { createMemo, Show, type JSX } from 'solid-js';
import { LIMITS } from '../../formats/limits.ts';
import type { LowerBox } from '../../game/rules.ts';
import { COUNTED_DICE, NEEDS } from '../../game/scoring.ts';
import { EXAMPLES } from '../../variants/draft.ts';
import type { HouseBox } from '../../variants/house.ts';
import { usePage } from '../context.ts';
import { Button } from '../widgets/Button.tsx';
import { IconButton } from '../widgets/Icon.tsx';
import { FaultNote, NameField, NumberField, SelectField } from './fields.tsx';

/** One line with an example, which opens into the box's fields. */
export function BoxEditor(props: {
  readonly box: LowerBox;
  readonly letters: readonly string[];
  /** What is wrong with one of its fields. Without a field, the first fault of the box. */
  readonly fault: (field?: keyof HouseBox) => string | undefined;
  readonly isOpen: boolean;
  readonly onToggle: () => void;
  readonly onChange: (change: Partial<HouseBox>) => void;
  readonly onMove: (step: 1 | -1) => void;
  /** Absent for the only box. */
  readonly onRemove?: () => void;
}): JSX.Element {
  const { text } = usePage();
  const words = createMemo(() => text().house.editor);
  const name = (): string => text().rules.boxName(props.box);
  const example = (): string => {
    const dice = EXAMPLES[props.box.scoring.needs];
    return words().example(dice, props.box.score(dice));
  };
  return (
    <li classList={{ open: props.isOpen }}>
      <div class="line">
        <button type="button" aria-expanded={props.isOpen} onClick={() => props.onToggle()}>
          <kbd>{props.box.letter}</kbd>
          <span>
            <b>{name()}</b>
            <small aria-live={props.isOpen ? 'polite' : 'off'}>{example()}</small>
          </span>
        </button>
        <IconButton
          icon="moveUp"
          label={words().earlier(name())}
          onClick={() => props.onMove(-1)}
        />
        <IconButton icon="moveDown" label={words().later(name())} onClick={() => props.onMove(1)} />
      </div>
      <Show when={props.isOpen} fallback={<FaultNote fault={props.fault()} />}>
        <div class="house-fields">
          <SelectField
            wide
            label={words().needs}
            value={props.box.scoring.needs}
            fault={props.fault('needs')}
            choices={NEEDS}
            nameOf={(need) => words().needsChoices[need]}
            onChange={(needs) => props.onChange({ needs })}
          />
          <NumberField
            label={words().points}
            value={props.box.scoring.points}
            range={[0, LIMITS.housePoints]}
            fault={props.fault('points')}
            onInput={(points) => props.onChange({ points })}
          />
          <SelectField
            wide
            label={words().dice}
            value={props.box.scoring.dice}
            choices={COUNTED_DICE}
            nameOf={(dice) => words().diceChoices[dice]}
            onChange={(dice) => props.onChange({ dice })}
          />
          <NameField
            label={words().boxName}
            value={props.box.name ?? ''}
            placeholder={name()}
            fault={props.fault('name')}
            onInput={(typed) => props.onChange({ name: typed })}
          />
          <SelectField
            label={words().letter}
            value={props.box.letter}
            choices={props.letters}
            onChange={(letter) => props.onChange({ letter })}
          />
          <Show when={props.onRemove}>
            <Button class="quiet" onClick={() => props.onRemove?.()}>
              {words().remove}
            </Button>
          </Show>
        </div>
      </Show>
    </li>
  );
}
