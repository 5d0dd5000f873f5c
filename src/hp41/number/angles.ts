/** What trigonometry needs in both directions: the units of angle, and the angles of its steps. */
import { decimal, type Decimal } from './decimal.ts';
import { stepsOf } from './stages.ts';
import { over, times } from './working.ts';

export type AngleMode = 'DEG' | 'RAD' | 'GRAD';

export const RIGHT_ANGLE: Record<AngleMode, Decimal> = {
  DEG: decimal(90n),
  RAD: decimal(1570796326795n, -12),
  GRAD: decimal(100n),
};

export const converted = (angle: Decimal, from: AngleMode, to: AngleMode): Decimal =>
  from === to ? angle : times(over(angle, RIGHT_ANGLE[from]), RIGHT_ANGLE[to]);

/** Stage j's constant is atan 10^-j. */
export const ARC_TANGENTS = stepsOf([
  7853981633975n,
  9966865249116n,
  9999666686665n,
  9999996666669n,
  9999999966667n,
  9999999999667n,
  9999999999997n,
]);
