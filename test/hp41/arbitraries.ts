import fc from 'fast-check';

export const numberValues = fc
  .tuple(
    fc.constantFrom('', '-'),
    fc.oneof(fc.integer({ min: 1e9, max: 1e10 - 1 }), fc.integer({ min: 10, max: 99 })),
    fc.oneof(fc.integer({ min: -99, max: 99 }), fc.integer({ min: -3, max: 3 })),
  )
  .map(([sign, digits, exponent]) => {
    const mantissa = String(digits).padEnd(10, '0').replace(/\d/, '$&.');
    return Number(`${sign}${mantissa}E${exponent}`);
  });

export const values = fc.oneof(
  { arbitrary: numberValues, weight: 6 },
  {
    arbitrary: fc.constantFrom(0, 1, -1, 9.999999999e99),
    weight: 2,
  },
  {
    arbitrary: fc.constantFrom(
      'alpha:',
      'alpha:X',
      'alpha:YAMS',
      'alpha:STO',
      'alpha:.,:',
      'raw:1FF0000002C048',
      'raw:41424344454647',
    ),
    weight: 1,
  },
);
