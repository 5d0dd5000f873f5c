/** Drives a calculator as the recorded rows were made: after each key, until it needs another. */
import type { CalculatorFact } from '../../src/hp41/facts.ts';
import { advance, waitingFor } from '../../src/hp41/keyboard/advance.ts';
import { press, pressPrinterKey } from '../../src/hp41/keyboard/press.ts';
import type { Calculator, Host } from '../../src/hp41/state.ts';

/** Friday 25 December 2026, at 15:04:05.67. */
export const BARE_HOST: Host = {
  now: Date.UTC(2026, 11, 25, 15, 4, 5, 670),
};

const LINE_LIMIT = 100_000;

/** The token WAIT lets a wait run out. With `pauses`, PSE and a catalog's entry are waits too. */
export function drive(from: Calculator, tokens, { host = BARE_HOST, pauses = false } = {}) {
  const passing = pauses ? ['lines'] : ['lines', 'pause', 'entry'];
  const facts: CalculatorFact[] = [];
  let calc = from;
  const take = (outcome) => {
    calc = outcome.calculator;
    facts.push(...outcome.facts);
    return outcome.lines ?? 0;
  };
  const states = tokens.map((token): Calculator => {
    const pressOne = token === 'PRINT' || token === 'ADVANCE' ? pressPrinterKey : press;
    take(token === 'WAIT' ? advance(calc, host, 0) : pressOne(calc, token, host));
    for (let lines = 0; passing.includes(waitingFor(calc)?.kind ?? '');) {
      lines += take(advance(calc, host, LINE_LIMIT));
      if (lines >= LINE_LIMIT) throw new Error('The program does not stop');
    }
    return calc;
  });
  return { calculator: calc, states, facts };
}
