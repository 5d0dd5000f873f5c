/** The part of the programs' panel that offers YAMS for a real calculator. */
import { Show, type JSX } from 'solid-js';
import type { Rules } from '../../game/rules.ts';
import { hasListing } from '../../yams/listing.ts';
import { usePage } from '../context.ts';
import type { Attempts } from '../widgets/attempts.ts';
import { Button } from '../widgets/Button.tsx';
import { Choice } from '../widgets/fields.tsx';
import { BarcodeButton } from './BarcodeButton.tsx';
import { createYamsExport, YAMS_SOURCES } from './yamsExport.ts';
import { copyYamsToMemory } from './yamsCopy.ts';

function Offer(props: { readonly rulesName: string; readonly attempts: Attempts }): JSX.Element {
  const page = usePage();
  const { text, screen } = page;
  const yams = createYamsExport(page);
  return (
    <>
      <p>{text().yamsProgram.about(props.rulesName)}</p>
      <Show when={yams.hasChoice()}>
        <Choice
          label={text().yamsProgram.whichSource}
          value={yams.source()}
          choices={YAMS_SOURCES}
          wordsOf={(source) => ({ label: text().yamsProgram.sources[source] })}
          onChange={yams.setSource}
        />
      </Show>
      <div class="row transfers">
        <Show when={!screen.yamsCopy.exists()}>
          <Button onClick={() => props.attempts.attempt(() => copyYamsToMemory(page))}>
            {text().yamsProgram.make}
          </Button>
        </Show>
        <Button onClick={() => yams.download('txt')}>{text().yamsProgram.saveText}</Button>
        <Button onClick={() => yams.download('raw')}>{text().yamsProgram.saveRaw}</Button>
        <BarcodeButton
          instructions={yams.instructions()}
          subtitle={yams.isCopy() ? text().yamsProgram.sources.copy : props.rulesName}
        >
          {text().yamsProgram.printBarcode}
        </BarcodeButton>
      </div>
    </>
  );
}

export function YamsSection(props: { readonly attempts: Attempts }): JSX.Element {
  const { text, preferences } = usePage();
  const rules = (): Rules => preferences.nextSetup().rules;
  return (
    <details class="yams-listing">
      <summary>{text().yamsProgram.title}</summary>
      <Show
        when={hasListing(rules())}
        fallback={<p>{text().yamsProgram.otherRules(text().rules.name(rules()))}</p>}
      >
        <Offer rulesName={text().rules.name(rules())} attempts={props.attempts} />
      </Show>
    </details>
  );
}
