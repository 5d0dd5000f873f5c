/** How to play. In a step or a term, [a key] stands in brackets and *bold words* between stars. */
export const help = {
  title: (rules: string) => `How to play ${rules}`,
  steps: (turns: number, honour: boolean) => [
    `There are ${turns} turns, and ${turns} boxes to fill. Each turn starts with a throw of five dice.`,
    'Pick the dice to *throw again* ([1] to [5]), then [ENTER↑]. You may do that twice. [R/S] stops early.',
    'Choose an open box. If the dice do not fit, it takes a zero.' +
      (honour ? ' At PTS?, key in its points and press R/S.' : ''),
  ],

  boxes: 'The boxes',
  upperKeys: '[1] to [6]',
  aboutUpper: 'The sum of the dice that show that face',
  aboutBonus: (points: number, from: number) =>
    `${points} when those six add up to ${from} or more`,
  aboutBox: (summary: string, key: string) => `${summary}. Key: ${key}`,
  aboutExtraBonus: (points: number) =>
    `${points} for five alike again, once their box holds a score`,
  joker: 'Joker',

  display: 'Reading the display',
  aboutDisplay:
    'It shows the five dice, then the letters of the open lower boxes. Below, 1 to 4 are lit ' +
    'while the ones to fours are open, 0 for the fives and USER for the sixes. To choose a box ' +
    'by name, press ALPHA, type its beginning, and press ALPHA again.',
  aboutManyBoxes:
    'There is room for seven letters. The other boxes answer to their keys all the same.',

  owner: 'If you know the HP-41',
  ownerSteps: [
    'Put a seed in R00: [4] [1] [STO] [0] [0] gives the published example.',
    '*XEQ "YAMS"* starts the game: [XEQ] [ALPHA] YAMS [ALPHA].',
    '[ON] suspends it. Switched on again, it is a calculator with the game in its registers, and [R/S] resumes.',
  ],
  ownerKeys: 'On your keyboard:',

  keyboard: 'Your keyboard',
  aboutKeyboard:
    'Digits and + − * / press their own keys. A letter presses the key that bears it in blue.',
  goldKey: 'The gold key',
  arrows: 'Arrows',
  aboutArrows: 'Move over the dice and the scorecard. Enter picks',
  escape: 'Esc',
  aboutEscape: 'End the game',
  withAlt: (key: string) => `Alt ${key}`,
  commands: {
    'all-scores': 'All scores',
    sound: 'Sound on or off',
    animation: 'Rolling on or off',
    preview: 'What each box would score',
    pips: 'Pips or numerals',
    'top-ten': 'Top ten',
    boss: 'The boss key. Type OK to return',
    faster: 'Faster',
    slower: 'Slower',
  },

  functions: 'Calculator functions',
  aboutFunctions: 'Run one with XEQ ALPHA, its name, ALPHA.',

  credits:
    'Yams is by Jean-Marc Baillard, MicroLink Yaht by Bob Lancaster, and the Timex Yahtzee by ' +
    'Arthur Marzano. This project is independent of HP and Hasbro.',
};
