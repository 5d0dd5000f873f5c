/** Lists and plurals, as English writes them. */
const WITH_AND = new Intl.ListFormat('en-GB');
const WITH_OR = new Intl.ListFormat('en-GB', { type: 'disjunction' });

/** "A, B and C". */
export const listed = (items: readonly string[]): string => WITH_AND.format(items);

export const either = (items: readonly string[]): string => WITH_OR.format(items);

export const counted = (count: number, one: string, many = `${one}s`): string =>
  `${count} ${count === 1 ? one : many}`;
