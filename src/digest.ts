import alea from 'seedrandom/lib/alea.js';

/** A short name that stands for a text. It guards against chance, not against malice. */
export function digestOf(text: string): string {
  const random = alea(text);
  return [random.double(), random.double()].map((it) => it.toString(36).slice(2, 10)).join('');
}
