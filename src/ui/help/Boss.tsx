import { createSignal, onCleanup, type JSX } from 'solid-js';
import { usePage } from '../context.ts';
import { modal } from '../widgets/Dialog.tsx';
import './boss.css';

const DOS_LINES = 18;

/** Yaht's players type OK and then Enter to leave this screen. That Enter must not throw the dice. */
function swallowNextEnter(): void {
  const swallow = (event: KeyboardEvent): void =>
    void (event.key === 'Enter' && event.preventDefault());
  addEventListener('keydown', swallow, {
    capture: true,
    once: true,
    signal: AbortSignal.timeout(1000),
  });
}

export function Boss(): JSX.Element {
  const { text, dialogs } = usePage();
  const [lines, setLines] = createSignal(text().boss.listing.split('\n'));
  const { title } = document;
  document.title = text().boss.title;
  onCleanup(() => (document.title = title));

  const onInput = ({ currentTarget }: { currentTarget: HTMLInputElement }): void => {
    if (currentTarget.value.trim().toUpperCase() !== 'OK') return;
    swallowNextEnter();
    dialogs.close();
  };

  const onKeyDown = (event: KeyboardEvent): void => {
    const input =
      event.currentTarget instanceof Element && event.currentTarget.querySelector('input');
    if (!input) return;
    input.focus();
    if (event.key === 'Escape') event.preventDefault();
    if (event.key !== 'Enter') return;
    const { prompt, badCommand } = text().boss;
    const reply = input.value.trim() ? [badCommand, ''] : [];
    setLines([...lines(), prompt + input.value, ...reply].slice(-DOS_LINES));
    input.value = '';
  };

  return (
    <dialog
      ref={(element) => modal(element, dialogs.close)}
      class="boss"
      aria-label={text().boss.label}
      onKeyDown={onKeyDown}
    >
      <pre>{lines().join('\n')}</pre>
      <label>
        {text().boss.prompt}
        <span class="unseen">{text().boss.wayBack}</span>
        <input autofocus autocomplete="off" spellcheck={false} onInput={onInput} />
      </label>
    </dialog>
  );
}
