/** What trigonometry needs in both directions: the units of angle, and the angles of its steps. */
import type { Constants } from './stages.ts';
import { over, times } from './working.ts';

export type AngleMode = 'DEG' | 'RAD' | 'GRAD';

export const RIGHT_ANGLE: Record<AngleMode, number> = { DEG: 90, RAD: 1.570796326795, GRAD: 100 };

export const converted = (angle: number, from: AngleMode, to: AngleMode): number =>
  from === to ? angle : times(over(angle, RIGHT_ANGLE[from]), RIGHT_ANGLE[to]);

/** Stage j's constant is atan 10^-j. */
export const ARC_TANGENTS: Constants = [
  7853981633975, 9966865249116, 9999666686665, 9999996666669, 9999999966667, 9999999999667,
  9999999999997,
];
