/**
 * PRPLOT, PRPLOTP and PRAXIS. They prompt, and call the user's function, so they are keystroke
 * programs as on the real printer. The lines are our own, written from what the real ones print.
 *
 *   R00 R01  the least and greatest y    R04  the y of the axis, or a text for none    R08 R09  the first and last x
 *   R02      the width, www.aaa          R05  scratch: decimals, or the axis's column  R10      the step, or minus their count
 *   R03      a marker for REGPLOT        R06  x, or the unit of y    R07  the unit of x    R11      the function's label
 *
 * The stack is written bottom up, as in [Z Y X].
 */
export const PLOT_PROGRAM: readonly string[] = [
  // PRPLOT asks for everything, and asks again after an answer that cannot be.
  'LBL "PRPLOT", AON, "NAME ?", PROMPT, AOFF, ASTO 11',
  'LBL 01, "Y MIN ?", PROMPT, STO 00, "Y MAX ?", PROMPT, STO 01, X<=Y?, GTO 01',
  'LBL 02, "AXIS ?", CF 23, PROMPT, STO 04, FS? 23, ASTO 04, FS? 23, GTO 03',
  'RCL 01, X<Y?, GTO 02, CLX, RCL 00, X>Y?, GTO 02',
  'LBL 03, "X MIN ?", PROMPT, STO 08, "X MAX ?", PROMPT, STO 09, X<=Y?, GTO 03',
  '"X INC ?", PROMPT, STO 10',

  // PRPLOTP finds it all in the registers. Characters 7 and 125 are the arrows down and right.
  'LBL "PRPLOTP", CF 12, ADV, 6, SKPCHR, "PLOT OF ", ARCL 11, ACA, PRBUF',
  '"X", RCL 08, RCL 09, XEQ 10, STO 07, 7, ACCHR, PRBUF',
  '130, STO 02, XEQ 04',
  'RCL 09, ABS, RCL 08, ABS, XEQ 11, CHS, STO 05',
  'RCL 10, X=0?, 1/X, X>0?, GTO 05, RCL 08, RCL 09, -, X<>Y, /, STO 10',
  'LBL 05, RCL 08, STO 06',
  'LBL 06, FIX IND 05, RCL 06, RCL 07, /, RND, ACX, 3, SKPCOL, RCL 06, XEQ IND 11, REGPLOT',
  'RCL 10, ST+ 06, RCL 09, RCL 06, X<=Y?, GTO 06, FIX 4, RTN',

  // PRAXIS prints the scale of y: its unit, its two ends, the axis's value, and a ruler.
  'LBL "PRAXIS", LBL 04, CF 12, "Y", RCL 00, RCL 01, XEQ 10, STO 06, 125, ACCHR, PRBUF',
  'RCL 02, ABS, INT, STO 02, 168, X<Y?, ASIN',
  'FIX IND 05, RCL 00, XEQ 12, RCL 02, X<>Y, -, RCL 01, RCL 06, /, RND, XEQ 13, -',
  '7, X<=Y?, X<>Y, SKPCOL, RCL 01, XEQ 12, ADV',
  'RCL 04, SIGN, X=0?, GTO 08',
  // The axis must lie between the ends, or SQRT refuses. R05 gets its column, counted from 0.
  'RCL 01, RCL 04, -, SQRT, RCL 04, RCL 00, -, SQRT, LASTX, RCL 01, RCL 00, -, /',
  'RCL 02, 1, -, *, .5, +, INT, STO 05',
  // Its value is centred over that column, but stays within the plot: [width-columns skip].
  'RCL 04, XEQ 12, RCL 02, X<>Y, -, LASTX, 2, /, RCL 02, RCL 05, -, X<>Y, -, 1, -',
  'X>Y?, X<>Y, X<0?, CLX, SKPCOL, ADV',
  // The ruler has a stroke at each end, and one at the axis unless that is at an end.
  '127, ACCOL, RCL 02, 1, -, RCL 05, X=Y?, CLX, X=0?, GTO 07',
  'XEQ 14, RCL 02, 1, -, RCL 05',
  'LBL 07, -, XEQ 14, 1, GTO 09',
  'LBL 08, 127, ACCOL, RCL 02, 1, -, XEQ 14, -1',
  // R02 becomes the layout for REGPLOT, with [sign].
  'LBL 09, ADV, RCL 05, 1, +, 1000, /, RCL 02, +, *, STO 02, FIX 4, RTN',

  // Subroutine: [least greatest], with the letter in ALPHA. Collects the heading, and gives the unit.
  'LBL 10, "⊢ <UNITS=", X<=Y?, GTO 15, ABS, X<>Y, ABS, XEQ 11, STO 05, 4, SKPCHR',
  'RCL Z, 10↑X, LASTX, FIX 0, X≠0?, "⊢ E", ACA, X=0?, SIGN, ACX, "> ", ACA, RDN, RTN',
  // Subroutine: two sizes. Gives [exponent decimals]. From 1 to 999 the unit is 1, with three digits.
  'LBL 11, X<Y?, X<>Y, LOG, ENTER↑, FRC, X<0?, SIGN, X>0?, CLX, X<>Y, INT, +',
  'X<0?, GTO 00, 2, X<Y?, RTN, X<>Y, -, 0, X<>Y, RTN, LBL 00, 2, RTN',
  // Subroutine: collects a y in its unit, and gives the columns that it took. 13 only measures.
  'LBL 12, RCL 06, /, RND, ACX',
  'LBL 13, CLA, X<0?, CHS, ARCL X, CLX, ALENG, 1, +, 7, *, RTN',
  // Subroutine: so many columns of the ruler. Whole dashes are centred in them, and the last is a stroke.
  'LBL 14, 1, -, ENTER↑, ENTER↑, 7, MOD, 2, /, SKPCOL, X<>Y, 7, /, INT, "-"',
  'LBL 16, X=0?, GTO 17, ACA, 1, -, GTO 16',
  'LBL 17, X<>Y, .5, +, SKPCOL, 127, ACCOL, RTN',
  'LBL 15, 0, /, END',
].flatMap((row) => row.split(', '));
