import { createEffect, createSelector, createSignal, For, onCleanup, type JSX } from 'solid-js';
import { KEY_ROWS, type KeyName } from '../../hp41/keys.ts';
import { liveKeys } from '../../match/situation.ts';
import { usePage } from '../context.ts';
import { Toggle } from '../widgets/fields.tsx';
import { Key } from './Key.tsx';
import { Lcd } from './Lcd.tsx';
import { createOverlay } from './overlay.ts';
import './calculator.css';

const ROCKERS: readonly (readonly KeyName[])[] = [
  ['ON', 'USER'],
  ['PRGM', 'ALPHA'],
];
const BANKS = { functions: KEY_ROWS.slice(0, 4).flat(), digits: KEY_ROWS.slice(4).flat() };

const ANNOUNCE_AFTER_MS = 150;

/** Waits for a pause in the keys, so that a screen reader does not read out every step between. */
function Announcer(): JSX.Element {
  const { platform, screen } = usePage();
  const [words, setWords] = createSignal('');
  createEffect(() => {
    const spoken = screen.spoken();
    onCleanup(platform.clock.after(ANNOUNCE_AFTER_MS, () => setWords(spoken)));
  });
  return (
    <p class="unseen" aria-live="polite">
      {words()}
    </p>
  );
}

function Face(): JSX.Element {
  const page = usePage();
  const { text, screen } = page;
  const overlay = createOverlay(page);
  // In the copy of YAMS, ← takes no mark back.
  const live = (): KeyName[] =>
    liveKeys(screen.board()).filter((key) => key !== 'BACK' || screen.showsOwnGame());
  const isLive = createSelector(live, (key: KeyName, keys) => keys.includes(key));
  return (
    <section class="calculator" aria-label={text().keypad.label}>
      <div class="case">
        <div class="window">
          <Lcd />
        </div>
        <div class="switches">
          <For each={ROCKERS}>
            {(ends) => (
              <div class="rocker">
                <For each={ends}>{(name) => <Key name={name} live={isLive(name)} />}</For>
              </div>
            )}
          </For>
        </div>
        <div class="keyboard">
          <For each={Object.entries(BANKS)}>
            {([bank, keys]) => (
              <div class={`bank ${bank}`}>
                <For each={keys}>
                  {(key) => (
                    <Key
                      name={key.name}
                      gold={key.gold}
                      blue={key.blue}
                      assigned={overlay()[key.code]}
                      assignedShifted={overlay()[-key.code]}
                      live={isLive(key.name)}
                    />
                  )}
                </For>
              </div>
            )}
          </For>
        </div>
        <div class="nameplate" aria-hidden="true">
          <span>YAMS</span>
          <span>41CX</span>
        </div>
      </div>
    </section>
  );
}

export function Calculator(): JSX.Element {
  const { text, preferences } = usePage();
  return (
    <div class="calculator-column">
      <Face />
      <Toggle
        {...text().settings.switches.shortcuts}
        on={preferences.settings().shortcuts}
        onChange={(shortcuts) => preferences.remember({ shortcuts })}
      />
      <Announcer />
    </div>
  );
}
