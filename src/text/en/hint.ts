export const hint = {
  title: 'Best moves',
  expected: (total: number) => `expected total ${total.toFixed(1)}`,
  best: 'best',
  cost: (points: number) => `−${points.toFixed(2)}`,
  caption: (move: string, keys: string) => `Hint: ${move}. Press ${keys}`,
  working: 'Working out perfect play. You can play on meanwhile.',
  notYourTurn: 'Hints wait for your turn.',
  failed: (cause: string) => `No hint: ${cause}`,
};
