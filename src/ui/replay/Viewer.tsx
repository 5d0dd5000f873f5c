import { untrack, type JSX } from 'solid-js';
import { createPlayback } from '../features/playback.ts';
import { withAllWords } from '../state/allWords.ts';
import type { Viewing } from '../state/view.ts';
import { Button } from '../widgets/Button.tsx';
import { usePage } from '../widgets/context.ts';
import { IconButton } from '../widgets/Icon.tsx';
import './viewer.css';

export default function Viewer(props: { readonly viewing: Viewing }): JSX.Element {
  const page = usePage();
  const { text, dialogs, view } = withAllWords(page);
  const playback = createPlayback(
    page,
    untrack(() => props.viewing.recording),
  );

  return (
    <div class="viewer" role="group" aria-label={text().replay.label}>
      <label>
        <small>
          {text().replay.place(playback.played(), playback.length, props.viewing.title)}
        </small>
        <input
          type="range"
          max={playback.length}
          value={playback.played()}
          onInput={({ target }) => playback.seek(target.valueAsNumber)}
        />
      </label>
      <div class="actions transport">
        <IconButton icon="previous" label={text().replay.back} onClick={playback.back} />
        <IconButton
          icon={view.replayRuns() ? 'pause' : 'play'}
          label={view.replayRuns() ? text().replay.pause : text().replay.play}
          onClick={() => view.setReplayRuns(!view.replayRuns())}
        />
        <IconButton icon="next" label={text().replay.step} onClick={playback.step} />
        <Button class="quiet" onClick={playback.nextSpeed}>
          <span class="unseen">{text().replay.speed} </span>
          {text().replay.times(playback.speed())}
        </Button>
        <IconButton
          icon="close"
          label={text().replay.close}
          onClick={() => view.setViewing(null)}
        />
      </div>
      <div class="actions">
        <Button class="primary grow" disabled={!playback.canTakeOver()} onClick={playback.takeOver}>
          {text().replay.takeOver}
        </Button>
        <Button disabled={!playback.holdsWholeGame} onClick={() => dialogs.open('review')}>
          {text().replay.review}
        </Button>
      </div>
    </div>
  );
}
