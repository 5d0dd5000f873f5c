/** Sending a game to a friend: its result with a challenge, and one step further, its replay. */
import { createResource, Show, type JSX } from 'solid-js';
import { plainNumber } from '../../hp41/numberText.ts';
import type { Game, Log } from '../../match/game.ts';
import { resultOf } from '../../match/result.ts';
import type { Dictionary } from '../../text/english.ts';
import { sendLabel } from '../../text/result.ts';
import { createVerdicts } from '../coach/verdicts.ts';
import { usePage } from '../context.ts';
import { watchGame } from '../replay/sources.ts';
import { Button } from '../widgets/Button.tsx';
import { CopyButton } from '../widgets/CopyButton.tsx';
import { Dialog } from '../widgets/Dialog.tsx';
import { downloadGame, gameToShare, replayLink } from './links.ts';
import { Send } from './Send.tsx';
import './games.css';

function aboutSeed({ setup: { dice, dealtAs }, seed }: Log, { share }: Dictionary): string {
  // The seed alone would deal the first seat's dice.
  if (dice === 'real' || (dealtAs && dice !== 'loaded')) return '';
  return dice === 'loaded' ? share.loadedDice : share.seed(plainNumber(seed), dice);
}

function Replay(props: { readonly log: Log; readonly canPrint: boolean }): JSX.Element {
  const page = usePage();
  const { text } = page;
  const [link] = createResource(
    () => props.log,
    (log) => replayLink(page, log),
  );
  return (
    <div class="stack">
      <p class="soft">{text().share.aboutReplay}</p>
      <div class="row">
        <CopyButton content={link()}>{text().share.copyReplayLink}</CopyButton>
        <Button onClick={() => watchGame(page, text().replay.titles.current, props.log)}>
          {text().share.watch}
        </Button>
        <Button onClick={() => downloadGame(page, props.log)}>{text().share.saveFile}</Button>
        <Show when={props.canPrint}>
          <Button onClick={() => page.dialogs.open('printCard')}>{text().scorecard.print}</Button>
        </Show>
      </div>
      <Show when={aboutSeed(props.log, text())}>{(words) => <p class="soft">{words()}</p>}</Show>
    </div>
  );
}

function SendResult(props: { readonly game: Game }): JSX.Element {
  const { result } = createVerdicts(usePage(), () => resultOf(props.game));
  return <Send result={result()} />;
}

/** Of the game that is given, or else of the one in view. */
export default function Share(props: {
  readonly game?: Game;
  readonly onClose?: () => void;
}): JSX.Element {
  const page = usePage();
  const { text } = page;
  const game = (): Game | null => props.game ?? gameToShare(page);
  /** A replay may be anybody's game, so its result is not the viewer's to send. */
  function finished(): Game | null {
    const own = props.game ?? (page.screen.showsReplay() ? null : game());
    return own?.stage.kind === 'over' ? own : null;
  }
  const title = (own: Game | null): string =>
    own ? sendLabel(own.setup, text()) : text().share.title;
  return (
    <Dialog title={title(finished())} onClose={props.onClose}>
      <Show when={finished()}>{(own) => <SendResult game={own()} />}</Show>
      <Show when={game()}>
        {(shared) => (
          <details class="section" open={!finished()}>
            <summary>{text().share.more}</summary>
            <Replay log={shared().log} canPrint={!props.game} />
          </details>
        )}
      </Show>
    </Dialog>
  );
}
