/** Whether the Programs panel is open. It has the scorecard's place until a game starts or resumes. */
import { createEffect, createSignal, on } from 'solid-js';
import { oncePerPage } from '../context.ts';
import { phoneViewOf } from '../shell/phoneView.ts';

export const programsPanelOf = oncePerPage((page) => {
  const [isOpen, setOpen] = createSignal(false);
  const close = (): void => void setOpen(false);
  createEffect(on(page.screen.status, (status) => status === 'running' && close()));
  return {
    isOpen,
    close,
    toggle(): void {
      phoneViewOf(page).putCardAway();
      setOpen(!isOpen());
    },
  };
});
