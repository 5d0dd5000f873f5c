/** Choosing, writing and keeping house rules, and giving a box another letter. */
import type { Need, Scoring } from '../../game/scoring.ts';

const needs: Readonly<Record<Need, string>> = {
  pair: 'A pair',
  twoPairs: 'Two pairs',
  threeAlike: 'Three alike',
  fourAlike: 'Four alike',
  fiveAlike: 'Five alike',
  fullHouse: 'Three and two',
  fullHouseOrFive: 'Three and two, or five alike',
  fourInARow: 'Four in a row',
  fiveInARow: 'Five in a row',
  oneToFive: '1-2-3-4-5',
  twoToSix: '2-3-4-5-6',
  chance: 'Any dice',
  plus: 'Any dice, as Plus',
  minus: 'Less than Plus, as Minus',
};

const dice: Readonly<Record<Scoring['dice'], string>> = {
  none: 'No dice',
  matching: 'The matching dice',
  all: 'All five dice',
};

export const house = {
  own: { label: 'Your own', note: 'Write down how your family plays.' },
  write: 'Write your own',
  writeOn: 'Go on writing',
  edit: 'Edit',
  editOn: 'Go on editing',
  open: 'Open a rules file',
  opened: (name: string) => `Opened the rules “${name}”.`,
  saved: 'The rules are saved.',
  savedForThisGame: 'The rules are saved, and the game in progress has the new names and letters.',
  savedForNextGame: 'The rules are saved for the next game. The one in progress keeps its own.',
  printSheet: 'Print a blank score sheet',
  saveFile: 'Save as a file',
  delete: 'Delete',
  askToDiscard: {
    title: 'Discard your changes?',
    text: 'They have not been saved, and cannot be brought back.',
    yes: 'Discard',
  },
  askToDelete: (name: string) => ({
    title: `Delete “${name}”?`,
    text: 'Games and records that were played by these rules stay as they are.',
    yes: 'Delete',
  }),

  editor: {
    title: 'House rules',
    startFrom: 'Start from',
    editsKept: (origins: readonly string[]) =>
      `Your changes to ${origins.join(', ')} are kept until you save. Choose it again to get them back.`,
    withoutJoker: 'House rules have no joker.',
    newRecords: 'These rules now score differently, so they start new records. The old ones stay.',
    name: 'Name of these rules',
    newName: 'Our rules',
    bonus: 'Upper bonus',
    bonusPoints: 'Points',
    bonusFrom: 'When the upper boxes reach',
    hasBonus: 'Play with a bonus',
    perPointOver: 'And for each point above',
    fiveAlikeAgain: 'Points for each further five alike, once their box holds a score',
    boxes: 'Lower boxes',
    boxName: 'Name',
    letter: 'Letter',
    needs: 'Needs',
    points: 'Pays',
    dice: 'Plus the sum of',
    needsChoices: needs,
    diceChoices: dice,
    example: (faces: readonly number[], points: number) => `${faces.join(' ')} scores ${points}`,
    earlier: (box: string) => `Move ${box} up`,
    later: (box: string) => `Move ${box} down`,
    remove: 'Remove this box',
    add: 'Add a box',
    save: 'Save and use',
    discard: 'Discard the changes',
    notSaved: (why: string) => `Not saved: ${why}.`,
  },

  letters: {
    title: 'Letters of the boxes',
    about:
      'The display lists the open boxes by these letters. The calculator key with that blue letter chooses the box.',
    reset: 'Use the usual letters',
  },
};
