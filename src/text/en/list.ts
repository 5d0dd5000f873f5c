/** "A, B and C". */
export const listed = (items: readonly string[]): string =>
  new Intl.ListFormat('en-GB').format(items);
