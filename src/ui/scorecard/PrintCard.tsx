import type { JSX } from 'solid-js';
import { usePage } from '../context.ts';
import { recordsOf } from '../records/records.ts';
import { ScoreSheet } from '../rules/ScoreSheet.tsx';
import { Dialog } from '../widgets/Dialog.tsx';
import { PrintButton } from '../widgets/PrintButton.tsx';
import { columnsOf } from './columns.ts';

function FilledCard(): JSX.Element {
  const page = usePage();
  const { text, session, screen } = page;
  const { players, cards } = columnsOf(page);
  const date = (): string | undefined => {
    const record = recordsOf(page)
      .all()
      .find(({ id }) => id === session.desk().game?.id);
    return record && screen.showsOwnGame() ? text().records.date(record.finishedAt) : undefined;
  };
  return (
    <ScoreSheet
      rules={screen.setup().rules}
      date={date()}
      columns={players().map((player, at) => ({
        name: text().players.withLevel(player),
        card: cards()[at],
      }))}
    />
  );
}

/** The card of the game in view, as it will be on paper. */
export default function PrintCard(): JSX.Element {
  const { text } = usePage();
  return (
    <Dialog title={text().scorecard.label}>
      <PrintButton paper={<FilledCard />}>{text().scorecard.print}</PrintButton>
      <FilledCard />
    </Dialog>
  );
}
