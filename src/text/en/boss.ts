/** The screen behind the boss key. */
const PROMPT = 'C:\\REPORTS>';

export const boss = {
  title: 'MS-DOS Prompt',
  label: 'DOS prompt',
  wayBack: 'Type OK to return to the game',
  prompt: PROMPT,
  badCommand: 'Bad command or file name',
  listing: `${PROMPT}dir

 Directory of C:\\REPORTS

BUDGET   WK1    41414  10-02-89   9:41a
FORECAST WK1    18207  10-03-89   2:15p
MEMO     TXT     1288  10-04-89   8:30a
        3 File(s)   9123840 bytes free
`,
};
