/** The built-in game's state beyond the calculator's, and the facts that it reports for a key. */
import type { Claim } from '../game/claims.ts';
import type { Dice } from '../game/dice.ts';
import type { BoxId, Rules } from '../game/rules.ts';
import type { KeyName } from '../hp41/keys.ts';
import { hostedModule } from '../hp41/modules/define.ts';
import type { Calculator } from '../hp41/state.ts';
import type { Value } from '../hp41/value.ts';
import type { Refusal } from './refusal.ts';

export const LABEL = 'YAMS';

/** To the calculator, the built-in game is a plug-in module with one program. */
export const MODULE = hostedModule('-YAMS', [LABEL]);

/** The kinds of dice that a new game can have. docs/owners/dice.md describes each. */
export const DICE_KINDS = ['original', 'fair', 'real', 'duplicate'] as const;

export type DiceKind = (typeof DICE_KINDS)[number];

/** Loaded dice are the faulty duplicate dice that some stored games and links were played with. */
export const GENERATORS = [...DICE_KINDS, 'loaded'] as const;

export type Generator = (typeof GENERATORS)[number];

/** Whether a die depends only on its place in the game, so that all who play a seed get the same. */
export const dealsByPlace = (dice: Generator): boolean => dice === 'duplicate' || dice === 'loaded';

/** Letters that a player has given to boxes in place of their own. */
export type Letters = Readonly<Partial<Record<BoxId, string>>>;

/** How the program has been set up. On the real machine these were edits to its listing. */
export interface Config {
  readonly rules: Rules;
  readonly letters: Letters;
  readonly dice: Generator;
  readonly honour: boolean;
}

/** The config, with what the dice need to know about the seat whose turn it is. */
export interface SeatConfig extends Config {
  /** Duplicate dice depend on these two, the turn, the throw and the die's number, and no more. */
  readonly seed: Value;
  readonly seat: number;
}

interface AnyQuestion {
  /** What has been typed in answer. It stays empty where one key answers. */
  readonly text: string;
}

export interface NameQuestion extends AnyQuestion {
  readonly kind: 'name';
  readonly shifted: boolean;
}

export interface PointsQuestion extends AnyQuestion {
  readonly kind: 'points';
  readonly box: BoxId;
  /** Under honour scoring: points that differ from what the dice score, and await confirmation. */
  readonly disputed: number | null;
}

/** Asks whether real dice that were entered by their points were five alike. */
export interface FiveAlikeQuestion extends AnyQuestion {
  readonly kind: 'fiveAlike';
  readonly box: BoxId;
  readonly points: number;
}

/** A question in the display. ← cancels it. */
export type Question =
  | NameQuestion
  | PointsQuestion
  | FiveAlikeQuestion
  /** Which real die is to be entered again. */
  | (AnyQuestion & { readonly kind: 'die' })
  /** Which box is to get the points of real dice. */
  | (AnyQuestion & { readonly kind: 'box' });

export interface FairState {
  readonly c: number;
  readonly s0: number;
  readonly s1: number;
  readonly s2: number;
}

/** The part of a turn's state that is not in the registers. */
export interface Scratch {
  /** The numbers of the dice to throw again, in the order they were marked. */
  readonly marks: readonly number[];
  /** The numbers of the dice that this turn's last throw left alone. */
  readonly kept: readonly number[];
  /** The number of the real die whose face was entered last, which ← erases. */
  readonly lastEntered?: number;
  readonly question: Question | null;
  readonly fair: FairState | null;
}

export const BLANK: Scratch = { marks: [], kept: [], question: null, fair: null };

/** The box that has been chosen, while its points are asked for. */
export const boxAskedFor = ({ question }: Scratch): BoxId | undefined =>
  question && 'box' in question ? question.box : undefined;

export interface Machine {
  readonly calculator: Calculator;
  readonly scratch: Scratch;
}

export interface Filled {
  readonly kind: 'filled';
  readonly box: BoxId;
  readonly points: number;
  /** What the dice score there. Only honour scoring lets the points differ. */
  readonly earned: number;
  /** The points that Minus lost because this box was filled. */
  readonly voided: number;
  /** Only for real dice that were entered by their points. */
  readonly claim?: Claim;
}

export type YamsFact =
  | {
      readonly kind: 'kept';
      readonly faces: Dice;
      readonly marks: readonly number[];
      /** Whether each of the marked dice came up as it was. */
      readonly isUnchanged: boolean;
    }
  | { readonly kind: 'thrown'; readonly dieNumbers: readonly number[] }
  /** Real dice were entered or corrected, and these keys would do the same again. */
  | { readonly kind: 'entered'; readonly keys: readonly KeyName[] }
  /** The dice stand, though throws were left. */
  | { readonly kind: 'stopped' }
  | Filled
  | { readonly kind: 'refused'; readonly refusal: Refusal };

export interface Reaction {
  readonly machine: Machine;
  readonly facts: readonly YamsFact[];
}

export const withScratch = (machine: Machine, change: Partial<Scratch>): Machine => ({
  calculator: machine.calculator,
  scratch: { ...machine.scratch, ...change },
});

/** A key that only changes what is marked or typed. */
export const changeScratch = (machine: Machine, change: Partial<Scratch>): Reaction => ({
  machine: withScratch(machine, change),
  facts: [],
});

const LONGEST_ANSWERS = { name: 24, points: 3 };

export function typeIntoAnswer(
  machine: Machine,
  question: NameQuestion | PointsQuestion,
  character: string,
): Reaction {
  const text = (question.text + character).slice(0, LONGEST_ANSWERS[question.kind]);
  return changeScratch(machine, { question: { ...question, text } });
}

export const refuseKey = (machine: Machine, refusal: Refusal): Reaction => ({
  machine,
  facts: [{ kind: 'refused', refusal }],
});
