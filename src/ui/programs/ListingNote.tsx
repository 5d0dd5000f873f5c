/** Says which YAMS is in use while there are two, and leads from one to the other. */
import { Show, type JSX } from 'solid-js';
import { runsProgram } from '../../hp41/calculator.ts';
import { listingGameInProgress } from '../../match/listingGame.ts';
import { stopProgram } from '../../match/manage.ts';
import { usePage } from '../context.ts';
import { newGame } from '../games/start.ts';
import { Button } from '../widgets/Button.tsx';
import { deleteListing, playListing } from './yamsListing.ts';

export function ListingNote(): JSX.Element {
  const page = usePage();
  const { text } = page;
  const { listing } = page.screen;
  const canGoOn = (): boolean =>
    !listing.isPlayed() &&
    !runsProgram(page.session.desk().calculator) &&
    listingGameInProgress(page.session.desk());
  const words = (): { title: string; text: string } =>
    listing.isPlayed() ? text().listing.played : text().listing.inMemory;
  return (
    <Show when={listing.exists()}>
      <div class="panel stack">
        <p>
          <b>{words().title}</b> {words().text}
        </p>
        <div class="row">
          <Show
            when={listing.isPlayed()}
            fallback={<Button onClick={() => playListing(page)}>{text().listing.playCopy}</Button>}
          >
            <Button onClick={() => newGame(page)}>{text().listing.playBuiltIn}</Button>
          </Show>
          <Show when={canGoOn()}>
            <Button onClick={() => listing.shown.resume?.()}>{text().listing.resume}</Button>
          </Show>
          <Show when={listing.isPlayed() && runsProgram(page.session.desk().calculator)}>
            <Button onClick={() => page.session.change(stopProgram)}>
              {text().play.stopProgram}
            </Button>
          </Show>
          <Button onClick={() => deleteListing(page)}>{text().listing.delete}</Button>
        </div>
      </div>
    </Show>
  );
}
