/** Rests the focus on no control, so that Enter and Space are calculator keys. */
export const restFocus = (): void => document.querySelector('main')?.focus({ preventScroll: true });
