/** What the calculator flashes and sounds for the facts of a step. */
import { upperBonus } from '../game/card.ts';
import { CELLS } from '../hp41/display/cells.ts';
import { flag, FLAGS } from '../hp41/flags.ts';
import { waitingFor } from '../hp41/keyboard/advance.ts';
import { inCapitals } from '../yams/boxWords.ts';
import type { Refusal, RefusalCode } from '../yams/refusal.ts';
import { positionOf, type Desk } from './desk.ts';
import type { Fact, Step } from './facts.ts';
import { nameAt, type Game } from './game.ts';
import { standings } from './turns.ts';

export type Cue =
  | { readonly kind: 'tone'; readonly pitch: number }
  /** Takes the display for a moment. */
  | { readonly kind: 'show'; readonly text: string; readonly ms: number }
  /** Text from a running program, held on the display long enough to be read. */
  | { readonly kind: 'hold'; readonly text: string; readonly ms: number }
  | { readonly kind: 'blink' };

/** The words of the page's language that the display shows. */
interface DisplayWords {
  readonly unnamed: string;
  readonly tie: string;
}

const HOLD_MS = 450;
const FLASH_MS = 500;
const FIRST_FRAME_MS = 700;
const SCROLL_MS = 250;
const NAME_MS = 800;
const BONUS_MS = 1000;

/** The refusals that beep: a wrong box or wrong points, but not a key that merely has no use. */
const SOUNDED: readonly RefusalCode[] = [
  'boxFilled',
  'closedToJoker',
  'unknownName',
  'ambiguousName',
  'impossiblePoints',
];

const flash = (text: string, ms: number): Cue => ({ kind: 'show', text, ms });

function seatName({ setup }: Game, seat: number, words: DisplayWords): Cue[] {
  const name = [...inCapitals(nameAt(setup, seat) ?? words.unnamed)].slice(0, CELLS).join('');
  return setup.seats.length > 1 ? [flash(name, NAME_MS)] : [];
}

function ending(game: Game, words: DisplayWords): Cue[] {
  const isTie = standings(game)[1]?.rank === 1;
  const card = game.players[game.seat]?.card;
  return [
    ...(isTie ? [flash(inCapitals(words.tie), NAME_MS)] : seatName(game, game.seat, words)),
    ...(card && upperBonus(game.setup.rules, card) > 0 ? [flash('BONUS', BONUS_MS)] : []),
  ];
}

/** The Timex game, which honour scoring comes from, also objected to a sixth die. */
const sounds = ({ code }: Refusal, { game }: Desk): boolean =>
  SOUNDED.includes(code) || (code === 'noSixthDie' && game?.setup.honour === true);

function cuesFor(fact: Fact, desk: Desk, words: DisplayWords): Cue[] {
  const { calculator, game } = desk;
  switch (fact.kind) {
    case 'tone':
      return [fact];
    case 'flashed':
      return [flash(fact.text, FLASH_MS)];
    case 'shown':
      return waitingFor(calculator)?.kind === 'lines'
        ? [{ kind: 'hold', text: fact.text, ms: HOLD_MS }]
        : [];
    case 'scrolled':
      return fact.frames.map((text, at) => flash(text, at === 0 ? FIRST_FRAME_MS : SCROLL_MS));
    case 'thrown':
    case 'stopped':
    case 'resumed':
      return positionOf(desk)?.throwsLeft === 0 ? [{ kind: 'blink' }] : [];
    case 'refused':
      return sounds(fact.refusal, desk) && flag(calculator, FLAGS.audio)
        ? [{ kind: 'tone', pitch: 0 }]
        : [];
    case 'seated':
      return game ? seatName(game, fact.seat, words) : [];
    case 'finished':
      return game ? ending(game, words) : [];
    default:
      return [];
  }
}

export const cuesOf = ({ desk, facts }: Step, words: DisplayWords): Cue[] =>
  facts.flatMap((fact) => cuesFor(fact, desk, words));
