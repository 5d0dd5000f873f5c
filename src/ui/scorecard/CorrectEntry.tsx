import { Index, Show, untrack, type JSX } from 'solid-js';
import type { Claim } from '../../game/claims.ts';
import { boxById } from '../../game/rules.ts';
import type { CardEntry } from '../../match/correction.ts';
import { nameAt } from '../../match/game.ts';
import { usePage } from '../context.ts';
import { FaceButtons } from '../turn/FacePad.tsx';
import { PointsButtons } from '../turn/PointsPad.tsx';
import { Button } from '../widgets/Button.tsx';
import { Dialog } from '../widgets/Dialog.tsx';
import { DieFace } from '../widgets/Die.tsx';
import { ChoiceList, Toggle } from '../widgets/fields.tsx';
import type { PickedCell } from './pickedCell.ts';
import { createEntryCorrection, type EntryCorrection } from './entryCorrection.ts';
import './correction.css';

interface FieldProps {
  readonly correction: EntryCorrection;
  readonly entry: CardEntry;
}

function PointsFields(props: FieldProps & { readonly claim: Claim }): JSX.Element {
  const { text } = usePage();
  return (
    <>
      <PointsButtons
        choices={props.correction.pointsToChoose()}
        chosen={props.claim.points}
        onPick={(points) => props.correction.claim({ points })}
      />
      <Show when={props.correction.asksFiveAlike()}>
        <Toggle
          label={text().play.fiveAlike.yes}
          on={props.claim.isFiveAlike ?? false}
          onChange={(isFiveAlike) => props.correction.claim({ ...props.claim, isFiveAlike })}
        />
      </Show>
    </>
  );
}

function DiceFields(props: FieldProps): JSX.Element {
  const { text } = usePage();
  return (
    <>
      <div class="entry-dice" role="group" aria-label={text().play.dice}>
        <Index each={props.entry.dice}>
          {(face, at) => (
            <button
              type="button"
              class="cube"
              aria-label={text().play.die(at + 1, face())}
              aria-pressed={props.correction.dieNumber() === at + 1}
              onClick={() => props.correction.setDieNumber(at + 1)}
            >
              <DieFace face={face()} />
            </button>
          )}
        </Index>
      </div>
      <p class="soft">{text().correction.aboutDice}</p>
      <div class="actions face-pad" role="group" aria-label={text().play.faces}>
        <FaceButtons
          isDisabled={props.correction.dieNumber() === null}
          onFace={props.correction.enterFace}
        />
      </div>
    </>
  );
}

function Fields(props: FieldProps): JSX.Element {
  const { text } = usePage();
  return (
    <>
      <div class="stack entry">
        <Show when={props.entry.claim} fallback={<DiceFields {...props} />}>
          {(claim) => <PointsFields {...props} claim={claim()} />}
        </Show>
      </div>
      <Button class="quiet" onClick={props.correction.switchWay}>
        {props.entry.claim ? text().correction.giveDice : text().correction.givePoints}
      </Button>
      <ChoiceList
        label={text().correction.box}
        value={boxById(props.correction.rules, props.entry.box)}
        choices={props.correction.rules.boxes}
        wordsOf={(box) => ({
          label: text().rules.boxName(box),
          note: props.correction.card().scores[box.id]?.toString(),
        })}
        onChange={props.correction.chooseBox}
      />
    </>
  );
}

export function CorrectEntry(props: { readonly picked: PickedCell }): JSX.Element {
  const page = usePage();
  const { text } = page;
  const picked = untrack(() => props.picked);
  const { game, seat, box } = picked;
  const correction = createEntryCorrection(page, picked);
  const title = (): string =>
    box ? text().scorecard.correctEntry(nameAt(game.setup, seat), box) : '';
  return (
    <Dialog title={title()} narrow class="correction" onClose={picked.close}>
      <Show when={correction.entry()}>
        {(entry) => <Fields correction={correction} entry={entry()} />}
      </Show>
      <footer>
        <p role="status" classList={{ problem: !correction.canSave() }}>
          {correction.outcome()}
        </p>
        <Button class="primary" disabled={!correction.canSave()} onClick={correction.save}>
          {text().correction.save}
        </Button>
      </footer>
    </Dialog>
  );
}
