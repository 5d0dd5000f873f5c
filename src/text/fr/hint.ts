import type { Dictionary } from '../english.ts';
import { closePercent } from './chances.ts';
import { decimal } from './grammar.ts';

const aim = (toPass: number | null): string => (toPass === null ? 'gagner' : `dépasser ${toPass}`);

const FOR_POINTS = 'ces coups visent donc les points.';

export const hint: Dictionary['hint'] = {
  otherMoves: 'Autres coups',
  aim: 'Viser',
  aims: { mean: 'Les points', win: 'La victoire', best: 'Mon record' },
  expected: (total) => `score final moyen ${decimal(total, 1)}`,
  chanceOfWinning: 'chances de gagner',
  chanceOfPassing: (best) => `chances de dépasser ${best}`,
  best: 'le meilleur',
  cost: (points) => `−${decimal(points, 2)}`,
  outOfReach: (toPass) => `Il n’est plus possible de ${aim(toPass)} : ${FOR_POINTS}`,
  safe: (toPass) => `Vous allez ${aim(toPass)} à coup sûr : ${FOR_POINTS}`,
  caption: (move, keys) => `Conseil : ${move}. Appuyez sur ${keys}`,
  working: 'Calcul du jeu parfait. Vous pouvez jouer en attendant.',
  notYourTurn: 'Le conseil viendra quand vos dés seront lancés.',
  needsFaces: 'Pour un conseil, notez vos cinq dés.',
  failed: (cause) => `Pas de conseil : ${cause}`,
  almostOutOfReach: (toPass) => `Il faudrait un miracle pour ${aim(toPass)} : ${FOR_POINTS}`,
  almostSafe: (toPass) => `Vous allez ${aim(toPass)} presque à coup sûr : ${FOR_POINTS}`,
  gamble: (toPass, move, chance, otherwise) =>
    `Pour ${aim(toPass)}, mieux vaut ${move} : ${closePercent(chance)} de chances au lieu de ${closePercent(otherwise)}.`,
  forThisDie: {
    throw: 'Le conseil est de relancer ce dé.',
    keep: 'Le conseil est de garder ce dé.',
  },
};
