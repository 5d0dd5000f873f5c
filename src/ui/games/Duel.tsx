/** One duel: who won, both cards, and the ways on from it. */
import { createSignal, Show, type JSX } from 'solid-js';
import { cardAfter } from '../../game/dealt.ts';
import { cardOf, type Duel } from '../../match/duel.ts';
import { resultOfDuel } from '../../match/result.ts';
import { createVerdicts } from '../coach/verdicts.ts';
import { usePage } from '../context.ts';
import { deleteDuel } from '../records/duels.ts';
import { archiveChangesOf } from '../records/records.ts';
import { ScoreSheet } from '../rules/ScoreSheet.tsx';
import { AttemptReport } from '../widgets/AttemptReport.tsx';
import { createAttempts } from '../widgets/attempts.ts';
import { Button } from '../widgets/Button.tsx';
import { Dialog } from '../widgets/Dialog.tsx';
import { openedDuelOf, playReturnGame } from './challenges.ts';
import { Result } from './Result.tsx';
import { Send } from './Send.tsx';

export function DuelDialog(props: {
  readonly duel: Duel;
  readonly onClose: () => void;
}): JSX.Element {
  const page = usePage();
  const { text } = page;
  const attempts = createAttempts(page);
  const verdicts = createVerdicts(page, () => resultOfDuel(props.duel));
  const [isSending, setSending] = createSignal(false);

  async function remove(): Promise<void> {
    if (!(await page.dialogs.ask(text().duel.askToDelete))) return;
    await deleteDuel(page.platform.database, props.duel);
    props.onClose();
    archiveChangesOf(page).announce();
  }

  return (
    <Dialog title={text().duel.title(props.duel.friend.name)} onClose={props.onClose}>
      <Result verdicts={verdicts} />
      <div class="row">
        <Button class="primary" onClick={() => playReturnGame(page, props.duel)}>
          {text().duel.returnGame}
        </Button>
        <Button onClick={() => setSending(true)}>{text().standings.sendBack}</Button>
      </div>
      <ScoreSheet
        rules={props.duel.terms.rules}
        date={text().records.date(props.duel.finishedAt)}
        columns={[props.duel.own, props.duel.friend].map((duelist, side) => ({
          name: text().players.name(
            duelist.name ?? (side > 0 ? text().players.unnamedFriend : null),
          ),
          card: cardAfter(cardOf(props.duel.terms, duelist)),
        }))}
      />
      <div class="row">
        <Button onClick={() => attempts.attempt(remove)}>{text().duel.delete}</Button>
      </div>
      <AttemptReport of={attempts} />
      <Show when={isSending()}>
        <Dialog title={text().standings.sendBack} onClose={() => setSending(false)}>
          <Send result={verdicts.result()} />
        </Dialog>
      </Show>
    </Dialog>
  );
}

/** The duel that a link has brought. */
export default function OpenedDuel(): JSX.Element {
  const page = usePage();
  return (
    <Show when={openedDuelOf(page).duel()} keyed>
      {(duel) => <DuelDialog duel={duel} onClose={page.dialogs.close} />}
    </Show>
  );
}
