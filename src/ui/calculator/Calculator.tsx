import { createSelector, For, type JSX } from 'solid-js';
import { KEY_ROWS, type KeyName } from '../../hp41/keys.ts';
import { liveKeys } from '../../match/situation.ts';
import { usePage } from '../context.ts';
import { Key } from './Key.tsx';
import { Lcd } from './Lcd.tsx';
import './calculator.css';

const ROCKERS: readonly (readonly KeyName[])[] = [
  ['ON', 'USER'],
  ['PRGM', 'ALPHA'],
];
const BANKS = { functions: KEY_ROWS.slice(0, 4).flat(), digits: KEY_ROWS.slice(4).flat() };

export function Calculator(): JSX.Element {
  const { text, screen } = usePage();
  // In the YAMS listing, ← takes no mark back.
  const live = (): KeyName[] =>
    liveKeys(screen.board()).filter((key) => key !== 'BACK' || screen.allows().gameFeatures);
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
                    <Key name={key.name} gold={key.gold} blue={key.blue} live={isLive(key.name)} />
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
