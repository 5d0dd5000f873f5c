/** One game from the records: its card, and all that can be done with it. */
import { createResource, createSignal, For, Match, Show, Switch, type JSX } from 'solid-js';
import type { Box } from '../../game/rules.ts';
import { cardsOf, type DeskWithGame } from '../../match/desk.ts';
import { nameAt, throwsRealDice, UNNAMED_PERSON } from '../../match/game.ts';
import type { GameRecord } from '../../match/records.ts';
import Review from '../coach/Review.tsx';
import { usePage } from '../context.ts';
import Share from '../games/Share.tsx';
import { readFinishedDesk } from '../records/archive.ts';
import type { RecordBook } from '../records/book.ts';
import { remarksOn } from '../records/remarks.ts';
import { ScoreSheet, type Action } from '../rules/ScoreSheet.tsx';
import { AttemptReport } from '../widgets/AttemptReport.tsx';
import { createAttempts } from '../widgets/attempts.ts';
import { Button } from '../widgets/Button.tsx';
import { Dialog } from '../widgets/Dialog.tsx';
import { PrintButton } from '../widgets/PrintButton.tsx';
import type { PickedCell } from './pickedCell.ts';
import { CorrectionOf } from './Correction.tsx';

function Card(props: {
  readonly desk: DeskWithGame;
  readonly record: GameRecord;
  /** Absent on paper, where nothing can be picked. */
  readonly onPick?: (seat: number, box?: Box) => void;
}): JSX.Element {
  const { text } = usePage();
  function actionOn(seat: number, box?: Box): Action | undefined {
    const [{ setup }, words] = [props.desk.game, text().scorecard];
    if (!props.onPick || (box && !throwsRealDice(setup, seat))) return undefined;
    const name = nameAt(setup, seat);
    const label = box ? words.correctEntry(name, box) : words.renameSeat(name);
    return { label, run: () => props.onPick?.(seat, box) };
  }
  return (
    <ScoreSheet
      rules={props.record.rules}
      date={text().records.date(props.record.finishedAt)}
      columns={cardsOf(props.desk).map((card, seat) => ({
        name: text().players.withLevel(props.desk.game.setup.seats[seat] ?? UNNAMED_PERSON),
        card,
        actionOn: (box) => actionOn(seat, box),
      }))}
    />
  );
}

export default function PastGame(props: {
  readonly book: RecordBook;
  readonly record: GameRecord;
}): JSX.Element {
  const page = usePage();
  const { text } = page;
  const attempts = createAttempts(page);
  const [found] = createResource(
    () => props.record,
    (record) => readFinishedDesk(page.platform.database, record),
  );
  const recorded = (): DeskWithGame | null | undefined => found.latest;
  const [opened, setOpened] = createSignal<'review' | 'share'>();
  const [picked, setPicked] = createSignal<PickedCell>();

  return (
    <Dialog
      title={text().records.replayTitle(props.record.finishedAt)}
      onClose={props.book.closeGame}
    >
      <For each={remarksOn(props.record, text())}>{(remark) => <p class="soft">{remark}</p>}</For>
      <div class="row">
        <Show when={recorded()}>
          {(desk) => (
            <>
              <Button onClick={() => attempts.attempt(() => props.book.watch(props.record))}>
                {text().records.watch}
              </Button>
              <Button onClick={() => setOpened('review')}>{text().play.review}</Button>
              <Button onClick={() => setOpened('share')}>{text().standings.share}</Button>
              <PrintButton paper={<Card desk={desk()} record={props.record} />}>
                {text().scorecard.print}
              </PrintButton>
            </>
          )}
        </Show>
        <Button onClick={() => attempts.attempt(() => props.book.remove(props.record))}>
          {text().records.delete}
        </Button>
      </div>
      <AttemptReport of={attempts} />
      <Show when={recorded() === null}>
        <p>{text().records.keysAreDamaged}</p>
      </Show>
      <Show when={recorded()}>
        {(desk) => (
          <>
            <p class="soft">{text().scorecard.aboutCorrecting(props.record.dice === 'real')}</p>
            <Card
              desk={desk()}
              record={props.record}
              onPick={(seat, box) =>
                setPicked({ game: desk().game, seat, box, recorded, close: () => setPicked() })
              }
            />
            <Switch>
              <Match when={opened() === 'review'}>
                <Review game={desk().game} onClose={() => setOpened()} />
              </Match>
              <Match when={opened() === 'share'}>
                <Share game={desk().game} onClose={() => setOpened()} />
              </Match>
            </Switch>
          </>
        )}
      </Show>
      <CorrectionOf picked={picked()} />
    </Dialog>
  );
}
