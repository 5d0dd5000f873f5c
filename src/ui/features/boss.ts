/** A DOS prompt that knows one command. */
import { createSignal, type Accessor } from 'solid-js';
import type { Page } from '../state/page.ts';

const LINES = 18;

interface DosPrompt {
  readonly screen: Accessor<string>;
  readonly enter: (command: string) => void;
}

export const isWayBack = (typed: string): boolean => typed.trim().toUpperCase() === 'OK';

export function createDosPrompt({ text }: Page): DosPrompt {
  const [screen, setScreen] = createSignal(text().boss.listing);
  return {
    screen,
    enter(command) {
      const { prompt, badCommand } = text().boss;
      const reply = command.trim() ? [badCommand, ''] : [];
      setScreen([...screen().split('\n'), prompt + command, ...reply].slice(-LINES).join('\n'));
    },
  };
}
