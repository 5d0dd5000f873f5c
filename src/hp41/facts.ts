import type { ErrorText } from './errors.ts';
import type { PaperLine } from './paper.ts';

/** What happened during one input. */
export type CalculatorFact =
  /** The pitch is that of TONE 0 to 9, or a synthetic one up to 127. */
  | { readonly kind: 'tone'; readonly pitch: number }
  /** VIEW, AVIEW, PROMPT or a catalog put this in the display. */
  | { readonly kind: 'shown'; readonly text: string }
  /** This was in the display for a moment, such as PACKING. */
  | { readonly kind: 'flashed'; readonly text: string }
  /** A long text passed through these views before it came to rest. */
  | { readonly kind: 'scrolled'; readonly frames: readonly string[] }
  | { readonly kind: 'failed'; readonly error: ErrorText }
  | { readonly kind: 'printed'; readonly lines: readonly PaperLine[] }
  /** The host is asked to start a program of its module, to resume one, or to COPY one into memory. */
  | { readonly kind: 'called'; readonly label: string }
  | { readonly kind: 'continued' }
  | { readonly kind: 'copied'; readonly label: string };
