/** Rests the focus on no control, so that Enter and Space are calculator keys. */
export const restFocus = (): void => document.querySelector('main')?.focus({ preventScroll: true });

/** Wraps the action of a button that disappears, so that the keyboard's focus has somewhere to go. */
export function andRestFocus(action: () => unknown): () => void {
  return () => {
    restFocus();
    action();
  };
}
