/** Whose turn it is, and who has won. */
import { openBoxes, total } from '../game/card.ts';
import type { Cue, Machine } from '../yams/machine.ts';
import { loadCard, readCard } from '../yams/registers.ts';
import type { Game } from './table.ts';

export interface Standing {
  readonly seat: number;
  readonly name: string;
  readonly score: number;
  /** Equal scores share a rank. */
  readonly rank: number;
}

export function standings({ setup, players }: Game): Standing[] {
  const scores = players.map(({ card }) => total(setup.rules, card));
  return scores
    .map((score, seat) => ({
      seat,
      name: setup.seats[seat]?.name ?? '',
      score,
      rank: scores.filter((other) => other > score).length + 1,
    }))
    .sort((a, b) => a.rank - b.rank);
}

function nextSeat({ setup, players, seat }: Game): number | undefined {
  const first = setup.order === 'rotate' ? seat + 1 : seat;
  return players
    .map((_, offset) => (first + offset) % players.length)
    .find((next) => players[next] && openBoxes(setup.rules, players[next].card).length > 0);
}

/** The LCD has no accents and few lower-case letters. */
const spelled = (name: string): string =>
  name.normalize('NFD').replace(/\p{M}/gu, '').toUpperCase();

const flash = (text: string): Cue => ({ kind: 'show', text, ms: 800 });

export function announceSeat({ setup, seat }: Game): Cue[] {
  const name = spelled(setup.seats[seat]?.name ?? '');
  return setup.seats.length > 1 ? [flash([...name].slice(0, 12).join(''))] : [];
}

/** Puts the card in the registers away, and loads the next seat's. At the end, the winner's. */
export function passTurn(machine: Machine, before: Game): [Machine, Game, Cue[]] {
  const { rules } = before.setup;
  const players = before.players.map((player, seat) =>
    seat === before.seat ? { ...player, card: readCard(machine.calculator, rules) } : player,
  );
  const put = { ...before, players };
  const [winner, second] = standings(put);
  const next = nextSeat(put);
  const game = { ...put, seat: next ?? winner?.seat ?? 0 };
  const card = players[game.seat]?.card;
  const calculator =
    card && game.seat !== before.seat
      ? loadCard(machine.calculator, rules, card)
      : machine.calculator;
  const tied = next === undefined && second?.rank === 1;
  return [{ calculator, run: machine.run }, game, tied ? [flash('TIE')] : announceSeat(game)];
}
