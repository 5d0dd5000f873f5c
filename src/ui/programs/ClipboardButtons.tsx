import { createSignal, type JSX } from 'solid-js';
import { usePage } from '../context.ts';
import { isListing, paste, textToCopy } from '../input/clipboard.ts';
import { Button } from '../widgets/Button.tsx';

/** For those with no keyboard. It answers here, since a phone's display may be out of view. */
export function ClipboardButtons(): JSX.Element {
  const page = usePage();
  const { platform, text, cues } = page;
  const [answer, setAnswer] = createSignal('');

  async function copy(): Promise<void> {
    const { copied, denied } = text().keypad.clipboard;
    const shown = textToCopy(page);
    setAnswer((await platform.copyToClipboard(shown)) ? copied(shown) : denied);
  }

  async function pasteFromClipboard(): Promise<void> {
    const { pasted, denied } = text().keypad.clipboard;
    try {
      const copied = await navigator.clipboard.readText();
      await paste(page, copied);
      setAnswer(isListing(copied) ? '' : (cues.refusal() ?? pasted(textToCopy(page))));
    } catch {
      setAnswer(denied);
    }
  }

  return (
    <div class="row">
      <Button onClick={copy}>{text().keypad.clipboard.copy}</Button>
      <Button onClick={pasteFromClipboard}>{text().keypad.clipboard.paste}</Button>
      <p class="soft" aria-live="polite">
        {answer()}
      </p>
    </div>
  );
}
