/** The New game sheet: who plays, by which rules, and Start. */
import { createMemo, For, Show, untrack, type JSX } from 'solid-js';
import { DICE_CHOICES } from '../../formats/options.ts';
import { CLASSICS, isPerson, ORDERS, type ClassicName, type Seat } from '../../match/game.ts';
import { LEVELS } from '../../solver/levels.ts';
import { usePage } from '../context.ts';
import { RulesDetails, RulesPicker } from '../rules/RulesPicker.tsx';
import { AttemptReport } from '../widgets/AttemptReport.tsx';
import { createAttempts } from '../widgets/attempts.ts';
import { Button } from '../widgets/Button.tsx';
import { Dialog } from '../widgets/Dialog.tsx';
import { ChoiceList, Section, TextField, Toggle } from '../widgets/fields.tsx';
import type { DailyState } from './daily.ts';
import { DailyStatus } from './DailyStatus.tsx';
import { KINDS } from './kinds.ts';
import { createPlan, type Plan } from './plan.ts';
import { withName } from './seats.ts';
import { OwnName, SeatsEditor } from './SeatsEditor.tsx';
import './games.css';

interface Props {
  readonly plan: Plan;
}

function Players(props: Props): JSX.Element {
  const { text } = usePage();
  const words = createMemo(() => text().newGame);
  const seats = (): readonly Seat[] => props.plan.settings().seats;
  const person = (): number => seats().findIndex(isPerson);
  return (
    <>
      <Show when={props.plan.kind() === 'computer'}>
        <ChoiceList
          label={words().level}
          value={props.plan.settings().level}
          choices={LEVELS}
          wordsOf={(level) => words().levels[level]}
          onChange={props.plan.chooseLevel}
        />
      </Show>
      <Show
        when={props.plan.hasGroup()}
        fallback={
          <OwnName
            name={seats()[person()]?.name ?? null}
            onChange={(name) => props.plan.setSeats(withName(seats(), person(), name))}
          />
        }
      >
        <SeatsEditor
          seats={seats()}
          level={props.plan.settings().level}
          onChange={props.plan.setSeats}
        />
      </Show>
    </>
  );
}

function ClassicGame(props: Props & { readonly name: ClassicName }): JSX.Element {
  const { text } = usePage();
  const words = createMemo(() => text().newGame.classics);
  const isChosen = (): boolean => props.plan.settings().classic?.name === props.name;
  const toggle = (): void =>
    isChosen() ? props.plan.change({ classic: null }) : props.plan.chooseClassic(props.name);
  function note(): string {
    const changes = props.plan.changesBy(props.name);
    if (isChosen()) return words().inForce;
    return Object.keys(changes).length > 0 ? words().willChange(changes) : words().changesNothing;
  }
  return (
    <div class="classic">
      <button type="button" aria-pressed={isChosen()} onClick={toggle}>
        <b>{words().names[props.name]}</b> <small>{note()}</small>
      </button>
      <Show when={props.name === 'hp41'}>
        <Toggle
          {...words().baillardsTimers}
          on={isChosen() && props.plan.settings().timers}
          onChange={(timers) => props.plan.chooseClassic(props.name, timers)}
        />
      </Show>
    </div>
  );
}

function More(props: Props): JSX.Element {
  const { text } = usePage();
  const words = createMemo(() => text().newGame);
  return (
    <div class="stack">
      <RulesDetails
        value={props.plan.settings().rules}
        onChange={(rules) => props.plan.change({ rules })}
      />
      <ChoiceList
        label={words().dice}
        value={props.plan.settings().dice}
        choices={DICE_CHOICES}
        wordsOf={(dice) => words().diceKinds[dice]}
        onChange={props.plan.chooseDice}
      />
      <Show when={props.plan.settings().seats.length > 1}>
        <ChoiceList
          label={words().order}
          value={props.plan.settings().order}
          choices={ORDERS}
          wordsOf={(order) => words().orders[order]}
          onChange={(order) => props.plan.change({ order })}
        />
      </Show>
      <For each={['timers', 'honour'] as const}>
        {(name) => (
          <Toggle
            {...words()[name]}
            on={props.plan.settings()[name]}
            onChange={(on) => props.plan.change({ [name]: on })}
          />
        )}
      </For>
      <TextField {...words().seed} value={props.plan.seed()} onChange={props.plan.setSeed} />
      <Section title={words().classics.title}>
        <For each={CLASSICS}>{(name) => <ClassicGame plan={props.plan} name={name} />}</For>
      </Section>
    </div>
  );
}

function RulesAndMore(props: Props): JSX.Element {
  const hadClassic = untrack(() => props.plan.settings().classic !== null);
  const { text } = usePage();
  return (
    <>
      <RulesPicker
        value={props.plan.settings().rules}
        onChange={(rules) => props.plan.change({ rules })}
      />
      <details class="section" open={hadClassic}>
        <summary>{text().newGame.more}</summary>
        <More plan={props.plan} />
      </details>
    </>
  );
}

/** Enter goes on to the next player's name, and after the last field it starts the game. */
function onEnterInField(event: KeyboardEvent, sheet: HTMLElement, start: () => void): void {
  const field = event.target;
  if (event.key !== 'Enter' || event.isComposing || !(field instanceof HTMLInputElement)) return;
  // The editor of house rules is a dialog within this one.
  if (field.type !== 'text' || field.closest('dialog') !== sheet.closest('dialog')) return;
  event.preventDefault();
  // A field hands over its text when it loses the focus.
  field.blur();
  const names = [...sheet.querySelectorAll<HTMLInputElement>('.seat input')];
  const next = names.includes(field) ? names[names.indexOf(field) + 1] : undefined;
  if (next) next.focus();
  else start();
}

export default function NewGame(): JSX.Element {
  const page = usePage();
  const { text } = page;
  const [plan, attempts] = [createPlan(page), createAttempts(page)];
  const words = createMemo(() => text().newGame);
  const isDaily = (): boolean => plan.kind() === 'daily';
  const dailyKind = (): DailyState['kind'] => plan.daily.state()?.kind ?? 'new';
  const start = (): void => void attempts.attempt(plan.start, words().badSeed);

  return (
    <Dialog title={text().menu.newGame} class="new-game">
      <div class="columns" onKeyDown={(event) => onEnterInField(event, event.currentTarget, start)}>
        <div class="stack">
          <ChoiceList
            label={words().kind}
            value={plan.kind()}
            choices={KINDS}
            wordsOf={(kind) => words().kinds[kind]}
            onChange={plan.chooseKind}
          />
          <Show when={!isDaily()}>
            <Players plan={plan} />
          </Show>
        </div>
        <div class="stack">
          <Show when={isDaily()} fallback={<RulesAndMore plan={plan} />}>
            <DailyStatus daily={plan.daily} />
          </Show>
        </div>
      </div>
      <footer class="row">
        <AttemptReport of={attempts} />
        <Show when={plan.canChangeGameInProgress()}>
          <Button onClick={plan.changeGameInProgress}>{words().applyToThisGame}</Button>
        </Show>
        <Button class="primary" onClick={start}>
          {isDaily() && dailyKind() !== 'new' ? text().daily.actions[dailyKind()] : words().start}
        </Button>
      </footer>
    </Dialog>
  );
}
