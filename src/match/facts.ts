/** What a step tells. Sentences, sounds, animation, the log and the review are derived from it. */
import type { Rules } from '../game/rules.ts';
import type { CalculatorFact } from '../hp41/facts.ts';
import type { PaperLine } from '../hp41/paper.ts';
import type { YamsFact } from '../yams/machine.ts';
import type { Desk } from './desk.ts';
import type { Game } from './game.ts';
import type { Contents } from './setAside.ts';

export type WhyNotCopied = { readonly otherRules: Rules } | { readonly registersShort: number };

export type Fact =
  | CalculatorFact
  | YamsFact
  | { readonly kind: 'started' | 'resumed' | 'finished' | 'yamsCopied' }
  | { readonly kind: 'yamsNotCopied'; readonly reason: WhyNotCopied }
  | { readonly kind: 'ran'; readonly lines: number }
  /** A turn begins, for this seat or another. */
  | { readonly kind: 'seated'; readonly seat: number }
  | { readonly kind: 'timedOut'; readonly picking: 'dice' | 'box' }
  /** An unfinished game has lost its registers, and must be kept. */
  | { readonly kind: 'setAside'; readonly contents: Contents };

export interface Step {
  readonly desk: Desk;
  readonly facts: readonly Fact[];
}

/** The last fact of a kind. */
export const factOf = <Kind extends Fact['kind']>(
  facts: readonly Fact[],
  kind: Kind,
): (Fact & { kind: Kind }) | undefined =>
  facts.findLast((fact): fact is Fact & { kind: Kind } => fact.kind === kind);

export const printedIn = (facts: readonly Fact[]): PaperLine[] =>
  facts.flatMap((fact) => (fact.kind === 'printed' ? fact.lines : []));

export const following = (earlier: readonly Fact[], { desk, facts }: Step): Step => ({
  desk,
  facts: [...earlier, ...facts],
});

/** The fact that sets a paused game aside, as another game takes its place. */
export const settingAside = (game: Game | null): Fact[] =>
  game?.stage.kind === 'paused' ? [{ kind: 'setAside', contents: { game, edited: null } }] : [];
