/** For words that begin a sentence in one place, and stand within one in another. */
export const capital = (words: string): string => words.charAt(0).toUpperCase() + words.slice(1);
