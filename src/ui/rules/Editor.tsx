/** Writes house rules. A fault is shown beside its field as soon as it is made. */
import { batch, createMemo, createSignal, Index, Show, untrack, type JSX } from 'solid-js';
import { MOST_PER_POINT_OVER } from '../../formats/houseRules.ts';
import { LIMITS } from '../../formats/limits.ts';
import { UPPER_BOXES, type Bonus, type Rules } from '../../game/rules.ts';
import { YAMS } from '../../game/yams.ts';
import { withBoxChanged, withBoxMoved, withNewBox, withoutBox } from '../../variants/draft.ts';
import { lowerBoxesOf, MOST_LOWER_BOXES, type HouseRules } from '../../variants/house.ts';
import { freeLetters } from '../../yams/letters.ts';
import { usePage } from '../context.ts';
import { AttemptReport } from '../widgets/AttemptReport.tsx';
import { createAttempts } from '../widgets/attempts.ts';
import { Button } from '../widgets/Button.tsx';
import { Dialog } from '../widgets/Dialog.tsx';
import { Section, Toggle } from '../widgets/fields.tsx';
import { BoxEditor } from './BoxEditor.tsx';
import { createRulesDraft, type RulesDraft } from './draft.ts';
import { NameField, NumberField, SelectField } from './fields.tsx';
import { nameAmong } from './ownRules.ts';

type Boxes = HouseRules['boxes'];

interface Props {
  readonly draft: RulesDraft;
}

function BoxList(props: Props): JSX.Element {
  const { text } = usePage();
  const boxes = (): Boxes => props.draft.house().boxes;
  const [opened, setOpened] = createSignal<number | null>(null);
  const lettersBeside = (others: Boxes): string[] =>
    freeLetters([...UPPER_BOXES, ...others].map(({ letter }) => letter));
  const change = (changed: Boxes, open: number | null): void =>
    batch(() => {
      props.draft.change({ boxes: changed });
      setOpened(open);
    });

  function move(from: number, to: number): void {
    if (!boxes()[to]) return;
    change(withBoxMoved(boxes(), from, to), opened() === from ? to : null);
  }

  const add = (): void => change(withNewBox(boxes(), lettersBeside(boxes())), boxes().length);

  return (
    <>
      <ol class="house-boxes">
        <Index each={lowerBoxesOf(boxes())}>
          {(box, at) => (
            <BoxEditor
              box={box()}
              letters={lettersBeside(withoutBox(boxes(), at))}
              fault={(field) => props.draft.fault(field, at)}
              isOpen={opened() === at}
              onToggle={() => setOpened(opened() === at ? null : at)}
              onChange={(fields) => change(withBoxChanged(boxes(), at, fields), at)}
              onMove={(step) => move(at, at + step)}
              onRemove={
                boxes().length > 1 ? () => change(withoutBox(boxes(), at), null) : undefined
              }
            />
          )}
        </Index>
      </ol>
      <Show when={boxes().length < MOST_LOWER_BOXES}>
        <Button onClick={add}>{text().house.editor.add}</Button>
      </Show>
    </>
  );
}

function BonusFields(props: Props): JSX.Element {
  const { text } = usePage();
  const words = createMemo(() => text().house.editor);
  const bonus = (): Bonus | undefined => props.draft.house().bonus;
  /** The bonus that was switched off, for when it is switched on again. */
  let last = YAMS.bonus;
  function change(next?: Bonus): void {
    last = bonus() ?? last;
    props.draft.change({ bonus: next });
  }
  return (
    <Section title={words().bonus}>
      <Toggle
        label={words().hasBonus}
        on={bonus() !== undefined}
        onChange={(on) => change(on ? last : undefined)}
      />
      <Show when={bonus()}>
        {(now) => (
          <div class="house-fields">
            <NumberField
              label={words().bonusPoints}
              value={now().points}
              range={[0, LIMITS.housePoints]}
              fault={props.draft.fault('bonus.points')}
              onInput={(points) => change({ ...now(), points })}
            />
            <NumberField
              label={words().bonusFrom}
              value={now().from}
              range={[1, LIMITS.bonusFrom]}
              fault={props.draft.fault('bonus.from')}
              onInput={(from) => change({ ...now(), from })}
            />
            <NumberField
              label={words().perPointOver}
              value={now().perPointOver ?? 0}
              range={[0, MOST_PER_POINT_OVER]}
              fault={props.draft.fault('bonus.perPointOver')}
              onInput={(perPointOver) => change({ ...now(), perPointOver })}
            />
          </div>
        )}
      </Show>
    </Section>
  );
}

function NameAndOrigin(props: Props): JSX.Element {
  const { text } = usePage();
  const words = createMemo(() => text().house.editor);
  const nameOf = (rules: Rules): string => nameAmong(props.draft.origins, rules, text().rules.name);
  return (
    <>
      <div class="house-fields">
        <NameField
          label={words().name}
          value={props.draft.house().name}
          fault={props.draft.fault('name')}
          onInput={(name) => props.draft.change({ name })}
        />
        <SelectField
          wide
          label={words().startFrom}
          value={props.draft.origin()}
          choices={props.draft.origins}
          nameOf={nameOf}
          onChange={props.draft.startFrom}
        />
      </div>
      <Show when={props.draft.otherOrigins().length > 0}>
        <p class="soft" role="status">
          {words().editsKept(props.draft.otherOrigins().map(nameOf))}
        </p>
      </Show>
      <Show when={props.draft.origin().joker}>
        <p class="soft">{words().withoutJoker}</p>
      </Show>
    </>
  );
}

/** The field at fault, or the line of a closed box that has one. */
const goToFirstFault = (): void =>
  document.querySelector<HTMLElement>('[aria-invalid=true], li:has(> .fault) button')?.focus();

export function Editor(props: {
  /** Null for new rules. */
  readonly edited: Rules | null;
  readonly onSaved: (words: string) => void;
  readonly onClose: () => void;
}): JSX.Element {
  const page = usePage();
  const { text } = page;
  const words = createMemo(() => text().house.editor);
  const attempts = createAttempts(page);
  const draft = createRulesDraft(
    page,
    untrack(() => props.edited),
  );

  function save(): void {
    const saved = draft.save();
    if (saved === null) return goToFirstFault();
    props.onSaved(saved);
    props.onClose();
  }

  return (
    <Dialog title={words().title} onClose={props.onClose}>
      <NameAndOrigin draft={draft} />
      <BonusFields draft={draft} />
      <Section title={words().boxes}>
        <BoxList draft={draft} />
        <NumberField
          label={words().fiveAlikeAgain}
          value={draft.house().fiveAlikeAgain ?? 0}
          range={[0, LIMITS.housePoints]}
          fault={draft.fault('fiveAlikeAgain')}
          onInput={(fiveAlikeAgain) => draft.change({ fiveAlikeAgain })}
        />
      </Section>
      <Button class="primary" onClick={() => attempts.attempt(save, words().notSaved)}>
        {words().save}
      </Button>
      <Show when={draft.hasChanges()}>
        <Button onClick={draft.discard}>{words().discard}</Button>
      </Show>
      <Show when={draft.startsNewRecords()}>
        <p class="soft">{words().newRecords}</p>
      </Show>
      <AttemptReport of={attempts} />
    </Dialog>
  );
}
