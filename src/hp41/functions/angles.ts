import { enter } from '../draft.ts';
import { flag, FLAGS } from '../flags.ts';
import type { AngleMode } from '../number/angles.ts';
import { PI, toDegrees, toRadians } from '../number/arithmetic.ts';
import { arcCosine, arcSine, arcTangent, toPolar } from '../number/inverseTrigonometry.ts';
import { cosine, sine, tangent, toRectangular } from '../number/trigonometry.ts';
import type { Calculator, Definition } from '../state.ts';
import { numberIn } from '../value.ts';
import { command, replaceBoth, spoilingQ, unary } from './define.ts';

export const angleModeOf = (calc: Calculator): AngleMode =>
  flag(calc, FLAGS.rad) ? 'RAD' : flag(calc, FLAGS.grad) ? 'GRAD' : 'DEG';

const angleMode = (name: AngleMode, code: number): Definition =>
  command(name, code, ({ flags }) => {
    flags[FLAGS.rad] = name === 'RAD';
    flags[FLAGS.grad] = name === 'GRAD';
  });

const circular = (name: string, code: number, compute: typeof sine): Definition =>
  unary(name, code, (x, cpu) => compute(x, angleModeOf(cpu)));

const conversion = (name: string, code: number, convert: typeof toPolar): Definition =>
  command(name, code, (cpu) =>
    replaceBoth(cpu, convert(numberIn(cpu.stack.Y), numberIn(cpu.stack.X), angleModeOf(cpu))),
  );

export const ANGLES: readonly Definition[] = [
  angleMode('DEG', 0x80),
  angleMode('RAD', 0x81),
  angleMode('GRAD', 0x82),
  spoilingQ(circular('SIN', 0x59, sine)),
  spoilingQ(circular('COS', 0x5a, cosine)),
  circular('TAN', 0x5b, tangent),
  spoilingQ(circular('ASIN', 0x5c, arcSine)),
  spoilingQ(circular('ACOS', 0x5d, arcCosine)),
  circular('ATAN', 0x5e, arcTangent),
  unary('D-R', 0x6a, toRadians),
  unary('R-D', 0x6b, toDegrees),
  spoilingQ(conversion('P-R', 0x4e, toRectangular)),
  spoilingQ(conversion('R-P', 0x4f, toPolar)),
  command('PI', 0x72, (cpu) => enter(cpu, PI)),
];
