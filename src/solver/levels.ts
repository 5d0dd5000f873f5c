export const LEVELS = ['beginner', 'club', 'perfect', 'champion'] as const;

export type Level = (typeof LEVELS)[number];

/** Whether a level plays from the solved table, which takes seconds to make. */
export const needsTable = (level: Level): boolean => level === 'perfect' || level === 'champion';
