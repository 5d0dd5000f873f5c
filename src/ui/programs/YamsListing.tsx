import { Show, type JSX } from 'solid-js';
import type { Rules } from '../../game/rules.ts';
import { hasListing } from '../../yams/listing.ts';
import { usePage } from '../context.ts';
import type { Attempts } from '../widgets/attempts.ts';
import { Button } from '../widgets/Button.tsx';
import { downloadListing } from './programs.ts';
import { copyListingToMemory } from './yamsListing.ts';

export function YamsListing(props: { readonly attempts: Attempts }): JSX.Element {
  const page = usePage();
  const { text, preferences, screen } = page;
  const rules = (): Rules => preferences.nextSetup().rules;
  return (
    <details class="yams-listing">
      <summary>{text().listing.title}</summary>
      <Show
        when={hasListing(rules())}
        fallback={<p>{text().listing.otherRules(text().rules.name(rules()))}</p>}
      >
        <p>{text().listing.about(text().rules.name(rules()))}</p>
        <div class="row transfers">
          <Show when={!screen.listing.exists()}>
            <Button onClick={() => props.attempts.attempt(() => copyListingToMemory(page))}>
              {text().listing.make}
            </Button>
          </Show>
          <Button onClick={() => downloadListing(page, 'txt')}>{text().listing.saveText}</Button>
          <Button onClick={() => downloadListing(page, 'raw')}>{text().listing.saveRaw}</Button>
        </div>
      </Show>
    </details>
  );
}
