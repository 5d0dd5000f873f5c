/** Reads the rules and letters back from the copy of YAMS, which its owner may have edited. */
import { scoreAlike } from '../game/likeness.ts';
import { isLower, lowerBox, type LowerBox, type Rules } from '../game/rules.ts';
import { YAMS, YAMS_FAMILY } from '../game/yams.ts';
import { twoDigits } from '../hp41/display/lines.ts';
import { registerOf } from './layout.ts';
import type { Edition } from './listing.ts';

type Lines = readonly string[];

/** The label at which a halted game can go on, with nothing but its registers. */
export const DISPLAY_LINE = 'LBL 02';

const numbersIn = (lines: Lines): number[] => lines.map(Number).filter(Number.isFinite);

const after = (lines: Lines, line: string): Lines => lines.slice(lines.indexOf(line) + 1);

/** The bonus's threshold and points are the first two numbers after the upper boxes are added up. */
function bonusIn(lines: Lines): Rules['bonus'] {
  const [from = YAMS.bonus.from, points = YAMS.bonus.points] = numbersIn(after(lines, 'XEQ 07'));
  return { from, points };
}

function letterIn(lines: Lines, box: LowerBox): string {
  const [, text = ''] = after(
    after(lines, DISPLAY_LINE),
    `RCL ${twoDigits(registerOf(YAMS, box))}`,
  );
  return /^"⊢([A-Z+-])"$/.exec(text)?.[1] ?? box.letter;
}

/** Reads a box's scoring. Its lines run from a label and its register to its points and a GTO. */
function boxIn(lines: Lines, box: LowerBox): LowerBox {
  const boxes = after(lines, 'GETKEY');
  const register = String(registerOf(YAMS, box));
  const start = boxes.findIndex(
    (line, at) => line === register && boxes[at - 1]?.startsWith('LBL'),
  );
  const end = boxes.findIndex((line, at) => at > start && line.startsWith('GTO'));
  const points = Number(boxes[end - 1]);
  if (box.scoring.points === 0 || start < 0 || Number.isNaN(points)) return box;
  const dice = boxes[end] === 'GTO 10' ? 'none' : 'all';
  return lowerBox(box.id, box.letter, { ...box.scoring, points, dice });
}

/** The rules and letters of these lines, or null if they are no version of our YAMS program. */
export function editionIn(lines: Lines): Edition | null {
  if (![DISPLAY_LINE, 'GETKEYX', 'GETKEY', 'XEQ 07'].every((line) => lines.includes(line))) {
    return null;
  }
  const boxes = YAMS.boxes.map((box) => (isLower(box) ? boxIn(lines, box) : box));
  const edited: Rules = { ...YAMS, id: 'yams-edited', boxes, bonus: bonusIn(lines) };
  const letters = YAMS.boxes.filter(isLower).map((box) => [box.id, letterIn(lines, box)]);
  return {
    rules: YAMS_FAMILY.find((rules) => scoreAlike(rules, edited)) ?? edited,
    letters: Object.fromEntries(letters),
  };
}
