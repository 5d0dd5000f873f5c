/** How today's game ended, for a player who has gone on to other games since. */
import { createResource, Show, type JSX } from 'solid-js';
import type { Game } from '../../match/game.ts';
import { resultOf } from '../../match/result.ts';
import { createVerdicts } from '../coach/verdicts.ts';
import { usePage } from '../context.ts';
import { readFinishedDesk } from '../records/archive.ts';
import { Button } from '../widgets/Button.tsx';
import { Dialog } from '../widgets/Dialog.tsx';
import { createDaily } from './daily.ts';
import { DailyStatus } from './DailyStatus.tsx';
import { Result } from './Result.tsx';
import { Send } from './Send.tsx';

function Ending(props: { readonly game: Game }): JSX.Element {
  const verdicts = createVerdicts(usePage(), () => resultOf(props.game));
  return (
    <>
      <Result verdicts={verdicts} />
      <Send result={verdicts.result()} />
    </>
  );
}

export default function Today(): JSX.Element {
  const page = usePage();
  const { platform, text } = page;
  const daily = createDaily(page);
  const [desk] = createResource(daily.state, (state) =>
    state.kind === 'done' ? readFinishedDesk(platform.database, state.record) : null,
  );
  return (
    <Dialog title={text().daily.title}>
      <Show when={desk.latest?.game} fallback={<DailyStatus daily={daily} />}>
        {(game) => <Ending game={game()} />}
      </Show>
      <Button onClick={daily.play}>{text().daily.actions[daily.state()?.kind ?? 'done']}</Button>
    </Dialog>
  );
}
