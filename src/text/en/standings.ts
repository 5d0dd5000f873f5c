/** The end of a game. */
import type { Box } from '../../game/rules.ts';
import type { Aid, Exclusion, PlayerName } from '../../match/game.ts';
import type { Tally } from '../../match/records.ts';
import type { Verdict } from '../../match/result.ts';
import type { Level } from '../../solver/levels.ts';
import { counted, listed } from './grammar.ts';
import { playerName, playerNames } from './players.ts';
import { boxName } from './rules.ts';

const REASONS: Record<Exclusion, string> = {
  replay: 'it was taken over from a replay',
  hint: 'a hint was used',
  'take-back': 'a move was taken back',
  edited: 'the game’s registers were changed',
  overstated: 'more points were claimed than the dice gave',
  'stuck-seed': 'the dice threw only ones',
  'example-seed': 'these are the dice of the example',
  'used-seed': 'these dice were already played here',
  'switched-off': 'the top ten was switched off',
};

const AIDS: Record<Aid, string> = {
  hint: 'a hint',
  'take-back': 'a take-back',
  edited: 'edited registers',
  overstated: 'points that the dice did not give',
  'known-dice': 'dice that were known',
};

export const playedWith = (aids: readonly Aid[]): string =>
  `Played with ${listed(aids.map((aid) => AIDS[aid]))}.`;

const tallyOf = ({ won, lost, tied }: Tally): string =>
  `${won} won, ${lost} lost${tied > 0 ? `, ${tied} tied` : ''}`;

function luckAndChoices({ luck, lost }: Verdict): string {
  const dice = luck === 0 ? 'were average' : `${luck > 0 ? 'added' : 'cost'} ${Math.abs(luck)}`;
  return `The dice ${dice}, and the choices cost ${lost || 'nothing'}.`;
}

export const standings = {
  points: (score: number) => counted(score, 'point'),
  wins: (name: PlayerName, lead: number) =>
    `${playerName(name)} ${name === null ? 'win' : 'wins'} by ${lead}`,
  tie: (names: readonly PlayerName[]) => `A tie between ${playerNames(names)}`,
  perfectPlay: ({ mean, perfect }: Verdict) =>
    `Perfect play averages ${mean}${perfect === undefined ? '' : `, and scores ${perfect} with these dice`}.`,
  luckAndChoices,
  choseBetter: (name: PlayerName, lead: number) =>
    `With the luck taken out, ${playerName(name, 'you')} chose better, by ${counted(lead, 'point')}.`,
  choseAlike: 'With the luck taken out, nobody chose better.',
  noVerdict: (cause: string) => `No verdict: ${cause}`,
  judging: 'Working out what was luck…',
  playedWith,
  excluded: (reasons: readonly Exclusion[]) =>
    `Not in the top ten: ${listed(reasons.map((reason) => REASONS[reason]))}.`,
  place: (place: number) => `Number ${place} in the top ten.`,
  newBest: 'A personal best!',
  best: (score: number) => `Personal best: ${score}.`,
  tally: (level: Level, tally: Tally) => `Against ${level} level so far: ${tallyOf(tally)}.`,
  tallyWith: (name: PlayerName, tally: Tally) =>
    `Against ${playerName(name, 'friends who gave no name')} so far: ${tallyOf(tally)}.`,
  notInTally: 'This duel is not in the tally, since its dice were known.',
  evening: { games: (games: number) => `${games} games so far`, wins: 'Won', points: 'Points' },
  share: 'Share',
  challenge: (name: PlayerName) => `Challenge ${playerName(name, 'a friend')}`,
  sendBack: 'Send back',
  /** During a game against a rival. `lead` is the player's own. */
  rivalScored: (name: string, points: number, box: Box, lead: number): string => {
    const scored = `${playerName(name)} took ${points} in ${boxName(box)}`;
    if (lead === 0) return `${scored}. You are level.`;
    return lead > 0 ? `${scored}. You lead by ${lead}.` : `${scored}, and leads by ${-lead}.`;
  },
  rivalWaits: (name: string) => `${playerName(name)} has the same dice, and scores after you.`,
};
