export const LEVELS = ['beginner', 'club', 'perfect', 'champion'] as const;

export type Level = (typeof LEVELS)[number];
