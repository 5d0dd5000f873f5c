/**
 * YAMS for a real HP-41CX: 498 bytes, SIZE 021, nothing synthetic. The game and the use of the
 * registers are Jean-Marc Baillard's; the program is ours. docs/owners/listing.md is its manual.
 *
 *   R00      the seed              R06-R18  the boxes: 0 open, -1 missed    Flags 0-4, 27  open upper boxes
 *   R01-R05  the dice              R19 R20  turns left, throws left         Flags 5-9      marked dice
 *
 * A key is a label: its code goes to GTO IND, and flag 25 swallows the keys that have none. Labels
 * are sought forward, so the same key has one label while dice are thrown and another further down
 * for choosing a box. Codes take 00-04 and 11-15, which leaves 05-10 as one-byte labels, used again
 * and again. The stack is written bottom up, as in [Z Y X].
 */
import { boxById, isLower, type BoxId, type Rules } from '../game/rules.ts';
import { YAMS_FAMILY } from '../game/yams.ts';
import { codeForGetKey } from '../hp41/keys.ts';
import { keyOf, letterOf } from './letters.ts';
import type { Config } from './machine.ts';

/** The rules and letters that a version of the program is written for. */
export type Edition = Pick<Config, 'rules' | 'letters'>;

export const hasListing = (rules: Rules): boolean => YAMS_FAMILY.includes(rules);

/** The program's lines, END included. The rules must have a listing. */
export function listing({ rules, letters }: Edition): string[] {
  const letter = (id: BoxId): string => letterOf(boxById(rules, id), letters);
  const key = (id: BoxId): number => codeForGetKey(keyOf(boxById(rules, id), letters));
  const { from, points } = rules.bonus;
  const yamsIsFlat = rules.boxes.some((box) => isLower(box) && box.scoring.dice === 'none');

  return [
    // A NEW GAME. 31 is 11111 in binary: X<>F lights flags 0 to 4 at a stroke.
    'LBL "YAMS", 1.02, CLRGX, 31, X<>F, SF 27, 13, STO 19',

    // A NEW TURN is a throw with every die marked.
    'LBL 16, 3, STO 20, SF 05, SF 06, SF 07, SF 08, SF 09',

    // A THROW, from the right. A loop would be shorter, but slower.
    'LBL 17, CLD',
    'RCL 05, FS?C 09, XEQ 05, STO 05',
    'RCL 04, FS?C 08, XEQ 05, STO 04',
    'RCL 03, FS?C 07, XEQ 05, STO 03',
    'RCL 02, FS?C 06, XEQ 05, STO 02',
    'RCL 01, FS?C 05, XEQ 05, STO 01',
    // A rolled die leaves 1 in L. If it is still 41, none was marked and no throw is spent.
    'LASTX, 1, X=Y?, DSE 20',

    // THE DISPLAY comes from the registers alone, so a halted game can always come back here.
    'LBL 02, CF 21, FIX 0, CF 29, CLA, ARCL 01, ARCL 02, ARCL 03, ARCL 04, ARCL 05',
    `RCL 08, X=0?, "⊢${letter('plus')}"`,
    `RCL 09, X=0?, "⊢${letter('minus')}"`,
    `RCL 11, X=0?, "⊢${letter('threeOfAKind')}"`,
    `RCL 12, X=0?, "⊢${letter('fourOfAKind')}"`,
    `RCL 06, X=0?, "⊢${letter('fullHouse')}"`,
    `RCL 10, X=0?, "⊢${letter('yams')}"`,
    `RCL 07, X=0?, "⊢${letter('straight')}"`,
    // The 41 seconds wait in L, where they are much quicker to fetch than a number. Going in
    // by LBL 64 compiles the jump back now, and not between the player's first two marks.
    'LBL 03, AVIEW, RCL 20, X=0?, GTO 09, 41, ABS, GTO 64',

    // Subroutine: one die.
    'LBL 05, RCL 00, R-D, 6, MOD, STO 00, INT, 1, +, RTN',
    // Subroutine: [bbb.eee sum] adds those registers, and leaves out the misses.
    'LBL 07, RCL IND Y, X<0?, CLX, +, ISG Y, GTO 07, RTN',

    // THROWS ARE LEFT. The keys 1 to 5 turn their marks on and off; 6 does nothing.
    'LBL 06, LASTX, GETKEYX, SF 25, GTO IND Y, GTO 03',
    'LBL 72, 5, GTO 08',
    'LBL 73, 6, GTO 08',
    'LBL 74, 7, GTO 08',
    'LBL 62, 8, GTO 08',
    'LBL 63, 9',
    'LBL 08, FC?C IND X, SF IND X, LBL 64, GTO 06',
    // ENTER↑ throws. After R/S, or when the time is up, the dice stand.
    'LBL 41, GTO 17',
    'LBL 00, LBL 84, CLX, STO 20',

    // THE TALLY has a digit for each face, which counts it: 4 4 6 4 4 makes 1040000. The time that
    // it takes, with a CLD on the way, is the blink.
    'LBL 09, RCL 01, 10↑X, RCL 02, 10↑X, +, RCL 03, 10↑X, +, CLD',
    'RCL 04, 10↑X, +, RCL 05, 10↑X, +',

    // CHOOSING A BOX, with [key tally].
    'AVIEW, GETKEY, CLD, SF 25, X<>Y, GTO IND Y',
    // A wrong key or a filled box; ON; ten seconds gone. R/S goes on after the last two.
    'LBL 41, LBL 04, TONE 0, GTO 02',
    'LBL 01, OFF, GTO 02',
    'LBL 00, CF 25, PROMPT, GTO 02',

    // THE LOWER BOXES each leave [register test premium], where a test of 0 is a hit.
    // In a full house no die is alone: the tally has no "1", which is character 49.
    `LBL ${key('fullHouse')}, 6, CLA, ARCL Y, 49, POSA, 1, +, 30, GTO 09`,
    // Read the tally as octal, and triple it: only a count of 3 or more carries. A carry takes 7
    // off the sum of the digits, from 15 to 8, and MOD 3 sees that.
    `LBL ${key('threeOfAKind')}, 11, X<>Y, DEC, 3, *, OCT, 3, MOD, 2, -, 10, GTO 09`,
    // Doubled, a count of 4 or more carries, and the sum falls from 10 to 3.
    `LBL ${key('fourOfAKind')}, 12, X<>Y, DEC, ST+ X, OCT, 3, MOD, 20, GTO 09`,
    // Twice a lone 5 is a power of ten. GTO 10 would pass over the sum of the dice.
    `LBL ${key('yams')}, 10, X<>Y, ST+ X, LOG, FRC, 50, GTO ${yamsIsFlat ? '10' : '09'}`,
    // A straight is 11111 and some zeros. That is 41 × 271, and 271 divides no other tally.
    `LBL ${key('straight')}, 7, X<>Y, 271, MOD, 40, GTO 09`,
    `LBL ${key('plus')}, 8, GTO 08`,
    `LBL ${key('minus')}, 9`,
    'LBL 08, 0, ENTER↑',
    'LBL 09, RCL 01, +, RCL 02, +, RCL 03, +, RCL 04, +, RCL 05, +',
    // The points less a test of 0, or else the test less itself.
    'LBL 10, X<>Y, X≠0?, STO Y, -, GTO 08',

    // THE UPPER BOXES. Modulo 13, the codes of the keys 1 to 6 happen to be 7 to 12.
    'LBL 72, LBL 73, LBL 74, LBL 62, LBL 63, LBL 64, X<>Y, 13, MOD, 6, -',
    '5, X=Y?, CF 00, X<Y?, CF 27, RDN, CF IND X',
    // The face times its digit of the tally, for register 12 + face.
    'STO Z, 10↑X, /, INT, 10, MOD, X<>Y, *, 12, LASTX, +, X<>Y',

    // FILLING THE BOX, with [register points]. The SIGN of 0 is 1, so no points become -1.
    'LBL 08, CHS, X=0?, SIGN, CHS',
    // The box must be open, and no throw left: a box's key finds its way here at any time.
    'RCL IND Y, RCL 20, X=0?, X≠Y?, GTO 04, +, +, STO IND Y',
    // Minus is lost unless it is below Plus, whichever came first.
    'RCL 09, RCL 08, X≠0?, X>Y?, GTO 05, -1, STO 09',
    'LBL 05, DSE 19, GTO 16',

    // THE TOTAL: the upper boxes, the bonus, the lower boxes.
    '13.018, CF 25, 0, XEQ 07',
    `${from}, X<>Y, X<Y?, GTO 05, "BONUS", AVIEW, ${points}, +`,
    'LBL 05, 6.012, X<>Y, XEQ 07, CLA, ARCL X, "⊢ PTS"',
    // Flag 50 is set if BONUS is showing. END stops at the top, so R/S starts the next game.
    'FS? 50, PSE, FIX 4, SF 29, AVIEW, END',
  ].flatMap((row) => row.split(', '));
}
