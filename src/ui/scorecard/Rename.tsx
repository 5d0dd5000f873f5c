import { untrack, type JSX } from 'solid-js';
import { LIMITS } from '../../formats/limits.ts';
import { nameAt } from '../../match/game.ts';
import { usePage } from '../context.ts';
import { AttemptReport } from '../widgets/AttemptReport.tsx';
import { createAttempts } from '../widgets/attempts.ts';
import { Dialog } from '../widgets/Dialog.tsx';
import type { PickedCell } from './pickedCell.ts';
import { rename } from './saveCorrection.ts';
import './correction.css';

export function Rename(props: { readonly picked: PickedCell }): JSX.Element {
  const page = usePage();
  const { text } = page;
  const attempts = createAttempts(page);
  const picked = untrack(() => props.picked);
  const { game, seat } = picked;
  let typed = nameAt(game.setup, seat) ?? '';
  function save(event: SubmitEvent): void {
    event.preventDefault();
    void attempts.attempt(() => rename(page, picked, typed), text().house.editor.notSaved);
  }

  return (
    <Dialog title={text().scorecard.rename} narrow onClose={picked.close}>
      <form class="rename" onSubmit={save}>
        <input
          autofocus
          aria-label={text().newGame.seats.nameOf(seat + 1)}
          value={typed}
          maxLength={LIMITS.nameCharacters}
          autocomplete="off"
          spellcheck={false}
          enterkeyhint="done"
          onFocus={({ target }) => target.select()}
          onInput={({ target }) => (typed = target.value)}
        />
        <button class="button primary">{text().correction.save}</button>
      </form>
      <AttemptReport of={attempts} />
    </Dialog>
  );
}
