import type { DiceKind } from '../../yams/machine.ts';
import { dayOf } from './daily.ts';

/** Sending a game to a friend. */
export const share = {
  title: 'Share this game',
  whichAreYou: 'Which player are you?',
  ownName: 'Your name, for your friend to see',
  message: 'The message',
  send: 'Send…',
  copy: 'Copy the message',
  notCopied: 'The browser would not copy it. Select the message above, and copy it yourself.',
  aboutDuel: 'Your friend plays the same dice, and sees your card turn by turn.',
  aboutAnswer: 'Your friend sees both cards, and can play the return game.',
  needsDuplicateDice: 'A duel needs duplicate dice, which fall the same way for both of you.',
  registersEdited: 'Registers were edited in this game, so only its score can be sent.',
  playForFriend: 'Play a game for a friend',

  heading: (rules: string) => `A game of ${rules} on HP-41 Yams`,
  dailyHeading: (date: string) => `HP-41 Yams, the daily game of ${dayOf(date)}`,
  me: 'Me',
  iWin: (lead: number) => `I win by ${lead}`,
  scoreLine: (name: string, score: number) => `${name}: ${score}.`,
  invitation: 'Can you do better with the same dice?',
  answer: 'Both cards, and the return game:',

  more: 'Replay, file, print and seed',
  aboutReplay: 'The replay shows the game move by move. All of it is in the link itself.',
  copyReplayLink: 'Copy a replay link',
  watch: 'Watch it',
  saveFile: 'Save as a file',
  loadedDice:
    'This game has the loaded dice of an earlier version, which throw five alike far too often. Its links deal them too.',
  seed: (seed: string, dice: DiceKind) =>
    `To deal this game again, choose ${dice} dice and the seed ${seed} under New game, More options.`,
};
