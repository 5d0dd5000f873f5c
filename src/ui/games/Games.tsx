import { createResource, createSignal, For, Show, type JSX } from 'solid-js';
import { LIMITS } from '../../formats/limits.ts';
import { canBeDealtAgain, challengeOf } from '../../match/challenge.ts';
import type { Log } from '../../match/game.ts';
import { dailyResult } from '../../text/daily.ts';
import type { Dictionary } from '../../text/english.ts';
import { usePage } from '../context.ts';
import { watchGame, watchText } from '../replay/sources.ts';
import { createAttempts } from '../widgets/attempts.ts';
import { Button } from '../widgets/Button.tsx';
import { CopyButton } from '../widgets/CopyButton.tsx';
import { Dialog } from '../widgets/Dialog.tsx';
import { Section } from '../widgets/fields.tsx';
import { AttemptReport, FileButton } from '../widgets/files.tsx';
import { BackupSections } from './Backup.tsx';
import { createDaily, type DailyState } from './daily.ts';
import { challengeLink, downloadGame, gameToShare, replayLink } from './links.ts';
import { createShelf, describeSlot } from './setAside.ts';
import { playChallenge } from './start.ts';
import './games.css';

function describe(state: DailyState, text: Dictionary): string {
  if (state.kind === 'done') return text.daily.done(state.record.results[0]?.score ?? 0);
  return text.daily[state.kind];
}

const ACTIONS = {
  new: 'play',
  underWay: 'continue',
  done: 'playAgain',
  spent: 'playAgain',
} as const;

function DailyGame(): JSX.Element {
  const page = usePage();
  const { text } = page;
  const daily = createDaily(page);
  return (
    <Section title={text().daily.title}>
      <Show when={daily.state()} keyed>
        {(state) => (
          <div class="row entry">
            <span>{describe(state, text())}</span>
            {state.kind === 'done' && (
              <CopyButton content={dailyResult(state.record, text())}>
                {text().daily.copy}
              </CopyButton>
            )}
            <Button
              class={ACTIONS[state.kind] === 'playAgain' ? undefined : 'primary'}
              onClick={daily.play}
            >
              {text().daily[ACTIONS[state.kind]]}
            </Button>
          </div>
        )}
      </Show>
    </Section>
  );
}

function Share(props: { readonly log: Log }): JSX.Element {
  const page = usePage();
  const { text } = page;
  const [link] = createResource(
    () => props.log,
    (log) => replayLink(page, log),
  );
  return (
    <Section title={text().games.share}>
      <div class="row">
        <CopyButton content={link()}>{text().games.copyReplayLink}</CopyButton>
        <CopyButton content={challengeLink(page, props.log)}>
          {text().games.copyChallengeLink}
        </CopyButton>
        <Button onClick={() => downloadGame(page, props.log)}>{text().games.saveFile}</Button>
        <Button onClick={() => watchGame(page, text().replay.titles.current, props.log)}>
          {text().games.watch}
        </Button>
      </div>
      <Show
        when={!canBeDealtAgain(props.log.setup)}
        fallback={<p class="soft">{text().games.aboutChallenge}</p>}
      >
        <div class="row entry">
          <span class="soft">{text().games.aboutNewChallenge}</span>
          <Button onClick={() => playChallenge(page, challengeOf(props.log))}>
            {text().games.playChallenge}
          </Button>
        </div>
      </Show>
    </Section>
  );
}

const FIRST_LISTED = 5;
const MORE_LISTED = 100;

function SetAside(): JSX.Element {
  const page = usePage();
  const { text } = page;
  const shelf = createShelf(page);
  const [listed, setListed] = createSignal(FIRST_LISTED);
  const left = (): number => shelf.slots().length - listed();
  return (
    <Show when={shelf.slots().length > 0}>
      <Section title={text().games.shelf}>
        <For each={shelf.slots().slice(0, listed())}>
          {(slot) => (
            <div class="row entry">
              <span>
                {describeSlot(page, slot).title}
                <small>{describeSlot(page, slot).details}</small>
              </span>
              <div class="row">
                <Button onClick={() => shelf.resume(slot)}>
                  {'game' in slot ? text().games.continue : text().games.swapIn}
                </Button>
                <Button onClick={() => shelf.discard(slot)}>{text().games.discard}</Button>
              </div>
            </div>
          )}
        </For>
        <Show when={left() > 0}>
          <Button onClick={() => setListed(listed() + MORE_LISTED)}>
            {text().games.showMore(left())}
          </Button>
        </Show>
      </Section>
    </Show>
  );
}

function WatchOther(): JSX.Element {
  const page = usePage();
  const { text } = page;
  const attempts = createAttempts(page);
  const [script, setScript] = createSignal('');
  const watchScript = (): void => watchText(page, text().replay.titles.script, script());
  return (
    <Section title={text().games.watchOther}>
      <textarea
        aria-label={text().games.script}
        rows="2"
        placeholder='41 STO 00 XEQ "YAMS"  1 3 4 ENTER'
        spellcheck={false}
        onInput={({ target }) => setScript(target.value)}
      />
      <div class="row">
        <Button onClick={() => attempts.attempt(watchScript)}>{text().games.watchScript}</Button>
        <FileButton
          limit={LIMITS.fileBytes}
          attempts={attempts}
          onText={(content, name) => watchText(page, name, content)}
        >
          {text().games.openFile}
        </FileButton>
      </div>
      <AttemptReport of={attempts} />
    </Section>
  );
}

export default function Games(): JSX.Element {
  const page = usePage();
  const { text } = page;
  return (
    <Dialog title={text().games.title}>
      <DailyGame />
      <Show when={gameToShare(page)}>{(log) => <Share log={log()} />}</Show>
      <SetAside />
      <WatchOther />
      <BackupSections />
    </Dialog>
  );
}
