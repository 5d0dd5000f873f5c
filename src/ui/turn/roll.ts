/** A thrown die tumbles out of the player's hand, bounces twice, and rocks to rest. */
import type { Page } from '../context.ts';

const ROLL_MS = 520;
/** The dice come to rest one after another, in no regular order. */
const LATER_MS = [40, 130, 0, 170, 85];

/** The animation's frames: its time, the die's place in widths of a die, its turn and its size. */
const PATH = [
  { offset: 0, across: -0.45, up: -0.25, turn: -1, scale: 1.2, easing: 'ease-out' },
  { offset: 0.2, across: -0.25, up: 0.3, turn: -0.62, scale: 1.15, easing: 'ease-in' },
  { offset: 0.42, across: 0.08, up: 0, turn: -0.27, scale: 0.94, easing: 'ease-out' },
  { offset: 0.58, across: 0.12, up: 0.14, turn: -0.09, scale: 1.05, easing: 'ease-in' },
  { offset: 0.74, across: 0.05, up: 0, turn: 0.035, scale: 0.98, easing: 'ease-in-out' },
  { offset: 0.88, across: -0.01, up: 0, turn: -0.012, scale: 1, easing: 'ease-in-out' },
  { offset: 1, across: 0, up: 0, turn: 0, scale: 1, easing: 'linear' },
];

export function roll({ preferences }: Page, die: HTMLElement, dieNumber: number): Animation {
  // Neighbours spin against each other, and all scatter from the middle.
  const [spin, side] = [dieNumber % 2 ? 1 : -1, (dieNumber - 3) / 2];
  const frames = PATH.map(({ offset, across, up, turn, scale, easing }) => ({
    offset,
    easing,
    transform: `translate(${side * across * 100}%, ${-up * 100}%) rotate(${spin * turn}turn) scale(${scale})`,
  }));
  return die.animate(frames, preferences.paced(ROLL_MS + (LATER_MS[dieNumber - 1] ?? 0)));
}
