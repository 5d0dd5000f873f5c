import type { Bonus } from '../../game/rules.ts';

/** How to play. In a step or a term, [a key] stands in brackets and *bold words* between stars. */
export const help = {
  title: (rules: string) => `How to play ${rules}`,
  steps: (turns: number, honour: boolean, tap: 'keep' | 'throw') => [
    `You have ${turns} turns to fill ${turns} boxes with as many points as you can. Each turn starts with a throw of five dice.`,
    (tap === 'keep'
      ? 'Pick the dice that you want to *keep*, and press *Throw* to roll the others.'
      : 'Pick the dice that you want to *throw again*, and press *Throw*.') +
      ' You may throw twice more, or score sooner.',
    'Choose an open box on the scorecard. If the dice do not fit it, it scores zero.' +
      (honour ? ' Then work out your points, and pick them.' : ''),
    'The calculator’s keys play too: [1] to [5] pick the dice to throw, [ENTER↑] throws, and [R/S] stops.',
  ],

  realDice: 'With real dice',
  realDiceSteps: [
    'Play your turn on the table. Then tap a box, and its points. On the keys: [R/S], the box’s key, the points, and [R/S].',
    'For Hint and Review, tap your five faces first, and then the box. To change a die, tap it and then its right face. [←] erases the face just entered.',
    'To correct an earlier turn, tap its score on the card. A correction costs nobody a record.',
  ],

  boxes: 'The boxes',
  upperKeys: '[1] to [6]',
  aboutUpper: 'The sum of the dice that show that face',
  aboutBonus: ({ points, from, perPointOver }: Bonus) =>
    `${points} when those six add up to ${from} or more` +
    (perPointOver ? `, and ${perPointOver} for each point above ${from}` : ''),
  aboutBox: (summary: string, key: string) => `${summary}. Key: ${key}`,
  aboutExtraBonus: (points: number) =>
    `${points} for each further five alike, once you have scored in their box`,
  joker: 'Joker',

  display: 'Reading the display',
  aboutDisplay:
    'The display shows the five dice, then a letter for each lower box that is open. The small signs beneath are the open upper boxes: 1 to 4 for ones to fours, 0 for fives, and USER for sixes. To choose a box by name, press ALPHA, type its first letters, and press ALPHA again.',
  aboutManyBoxes:
    'The display has room for only seven letters. The keys of the other boxes still work.',

  owner: 'If you know the HP-41',
  ownerSteps: [
    'Put a seed in R00: [4] [1] [STO] [0] [0] gives the published example.',
    '*XEQ "YAMS"* starts the game: [XEQ] [ALPHA] YAMS [ALPHA].',
    '[ON] pauses it. Switched on again, it is a calculator with the game in its registers, and [R/S] resumes.',
    'The *Workbench* shows the registers, and takes any program that you paste or key in.',
  ],
  ownerKeys: 'On your keyboard:',

  keyboard: 'Your keyboard',
  aboutKeyboard:
    'Digits and + − * / press their own keys. A letter presses the key that has it in blue. The switch under the calculator shows them all.',
  goldKey: 'The gold key',
  arrows: 'Arrows',
  aboutArrows: 'Move over the dice and the scorecard. Enter picks',
  escape: 'Esc',
  aboutEscape: 'End the game',
  withAlt: (key: string) => `Alt ${key}`,
  commands: {
    'all-scores': 'This game’s scores',
    sound: 'Sound on or off',
    animation: 'Rolling on or off',
    preview: 'What each box would score',
    pips: 'Pips or numerals',
    'top-ten': 'Top ten',
    boss: 'Hide the game behind a DOS screen. Type OK to return',
    faster: 'Faster',
    slower: 'Slower',
  },

  functions: 'Calculator functions',
  aboutFunctions: 'Run one with XEQ ALPHA, its name, ALPHA.',

  credits:
    'Yams is by Jean-Marc Baillard, MicroLink Yaht by Bob Lancaster, and the Timex Yahtzee by ' +
    'Arthur Marzano. This project is independent of HP and Hasbro.',
};
