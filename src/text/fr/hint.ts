import type { Dictionary } from '../english.ts';
import { decimal } from './grammar.ts';

export const hint: Dictionary['hint'] = {
  title: 'Meilleurs coups',
  expected: (total) => `total espéré ${decimal(total, 1)}`,
  best: 'le meilleur',
  cost: (points) => `−${decimal(points, 2)}`,
  caption: (move, keys) => `Conseil : ${move}. Appuyez sur ${keys}`,
  working: 'Calcul du jeu parfait. Vous pouvez jouer en attendant.',
  notYourTurn: 'Les conseils attendent votre tour.',
  failed: (cause) => `Pas de conseil : ${cause}`,
};
