import { createSignal, For, Show, type JSX } from 'solid-js';
import { makeGameFile } from '../../formats/gameFile.ts';
import { LIMITS } from '../../formats/limits.ts';
import { makeChallengeLink, makeGameLink } from '../../formats/links.ts';
import type { Slot } from '../storage/memory.ts';
import { challengeOf, dailyChallenge } from '../../match/daily.ts';
import { listed, progressLine } from '../../match/guide.ts';
import type { Log } from '../../match/table.ts';
import { playChallenge, watchGame, watchText } from '../replay/open.ts';
import { makeRoom, replaceTable } from '../state/actions.ts';
import { ask, setDialog } from '../state/dialogs.ts';
import { memory } from '../state/session.ts';
import { store } from '../state/settings.ts';
import { shown, viewing } from '../state/view.ts';
import { Backup } from './Backup.tsx';
import { Dialog } from './Dialog.tsx';
import { Section } from './fields.tsx';
import { CopyButton, createAttempts, download, FileButton } from './transfer.tsx';
import './dialogs.css';

const address = (fragment: string): string => new URL(fragment, location.href).href;

function Share(props: { readonly log: Log }): JSX.Element {
  return (
    <Section title="Share this game">
      <div class="row">
        <CopyButton text={() => makeGameLink(props.log).then(address)}>
          Copy a replay link
        </CopyButton>
        <CopyButton text={() => address(makeChallengeLink(challengeOf(props.log)))}>
          Copy a challenge link
        </CopyButton>
        <button
          type="button"
          class="button"
          onClick={() => download('hp41-yams-game.json', makeGameFile(props.log, 1))}
        >
          Save as a file
        </button>
        <button type="button" class="button" onClick={() => watchGame('This game', props.log)}>
          Watch it
        </button>
      </div>
      <p class="soft">A challenge gives a friend the same rules and seed. No server is involved.</p>
    </Section>
  );
}

function Shelf(): JSX.Element {
  const [slots, setSlots] = createSignal(memory.shelf());
  const resume = ({ key, table }: Slot): Promise<boolean> =>
    makeRoom('Continue that game?', 'Continue', () => {
      replaceTable(table);
      store.remove(key);
      setDialog(null);
    });
  const discard = async ({ key }: Slot): Promise<void> => {
    if (!(await ask('Discard that game?', 'It cannot be brought back.', 'Discard'))) return;
    store.remove(key);
    setSlots(memory.shelf());
  };
  return (
    <Show when={slots().length > 0}>
      <Section title="Set aside, or open in another tab">
        <For each={slots()}>
          {(slot) => (
            <div class="row entry">
              <span>
                {slot.table.game?.setup.rules.name}:{' '}
                {listed(slot.table.game?.setup.seats.map(({ name }) => name) ?? [])}
                <small>
                  {progressLine(slot.table)} · {new Date(slot.savedAt).toLocaleString()}
                </small>
              </span>
              <button type="button" class="button" onClick={() => resume(slot)}>
                Continue
              </button>
              <button type="button" class="button" onClick={() => discard(slot)}>
                Discard
              </button>
            </div>
          )}
        </For>
      </Section>
    </Show>
  );
}

export default function Games(): JSX.Element {
  const attempts = createAttempts();
  const [script, setScript] = createSignal('');
  const log = (): Log | undefined => viewing()?.log ?? shown().game?.log;
  return (
    <Dialog title="Games">
      <Section title="Daily game">
        <div class="row entry">
          <span>Yams on fair dice, the same for everyone today.</span>
          <button
            type="button"
            class="button primary"
            onClick={() => playChallenge(dailyChallenge(new Date()))}
          >
            Play today’s game
          </button>
        </div>
      </Section>
      <Show when={log()}>{(it) => <Share log={it()} />}</Show>
      <Shelf />
      <Section title="Watch a game or a key script">
        <textarea
          aria-label="Key script"
          rows="2"
          placeholder='41 STO 00 XEQ "YAMS"  1 3 4 ENTER'
          spellcheck={false}
          onInput={({ target }) => setScript(target.value)}
        />
        <div class="row">
          <button
            type="button"
            class="button"
            onClick={() => attempts.attempt(() => watchText(script(), 'Key script'))}
          >
            Watch the script
          </button>
          <FileButton limit={LIMITS.fileBytes} attempts={attempts} onText={watchText}>
            Open a file
          </FileButton>
        </div>
        <attempts.Outcome />
      </Section>
      <Backup />
    </Dialog>
  );
}
