import { createUniqueId, onCleanup, onMount, type JSX } from 'solid-js';
import { usePage } from '../context.ts';
import { IconButton } from './Icon.tsx';

/** Opens a `<dialog>` for as long as its component lives, and gives the focus back afterwards. */
export function modal(element: HTMLDialogElement, onClose: () => void): void {
  const opener = document.activeElement as HTMLElement | null;
  const life = new AbortController();
  // Esc fires `cancel` at once. `close` waits in a queue, where the next key can overtake it.
  for (const type of ['cancel', 'close']) {
    element.addEventListener(type, (event) => event.target === element && onClose(), life);
  }
  onMount(() => element.showModal());
  onCleanup(() => {
    life.abort();
    queueMicrotask(() => opener?.focus({ preventScroll: true }));
  });
}

export function Dialog(props: {
  readonly title: string;
  readonly narrow?: boolean;
  readonly class?: string;
  /** Lets the browser translate the dialog. Only for text that never changes while it is open. */
  readonly translatable?: boolean;
  readonly onClose?: () => void;
  readonly children: JSX.Element;
}): JSX.Element {
  const { text, dialogs } = usePage();
  const id = createUniqueId();
  const close = (): void => (props.onClose ?? dialogs.close)();
  onMount(() => dialogs.register(close));
  return (
    <dialog
      ref={(element) => modal(element, close)}
      class={`panel ${props.class ?? ''}`}
      classList={{ narrow: props.narrow }}
      translate={props.translatable ? 'yes' : 'no'}
      aria-labelledby={id}
    >
      <header>
        <h2 id={id}>{props.title}</h2>
        <IconButton icon="close" label={text().controls.close} onClick={close} />
      </header>
      <div class="stack">{props.children}</div>
    </dialog>
  );
}
