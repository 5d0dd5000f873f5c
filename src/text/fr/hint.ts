import type { Parting } from '../en/hint.ts';
import type { Dictionary } from '../english.ts';
import { closePercent } from './chances.ts';
import { decimal } from './grammar.ts';

function trade({ bold, boldChance, steady, steadyChance, points }: Parting): string {
  const [better, worse] = [closePercent(boldChance), closePercent(steadyChance)];
  return (
    `${bold} : ${better} de chances. Pour les points, ${steady} : ` +
    `${decimal(points, points < 1 ? 2 : 1)} de plus en moyenne, ` +
    `mais ${worse === better ? 'un peu moins' : worse} de chances.`
  );
}

export const hint: Dictionary['hint'] = {
  title: 'Meilleurs coups',
  aim: 'Viser',
  aims: { mean: 'Les points', win: 'La victoire', best: 'Mon record' },
  expected: (total) => `total espéré ${decimal(total, 1)}`,
  chanceOfWinning: 'chances de gagner',
  chanceOfPassing: (best) => `chances de dépasser ${best}`,
  best: 'le meilleur',
  cost: (points) => `−${decimal(points, 2)}`,
  partsToWin: (parting) => `Pour gagner, ${trade(parting)}`,
  partsToPass: (best, parting) => `Pour dépasser vos ${best}, ${trade(parting)}`,
  outOfReach: 'C’est désormais hors de portée, ces coups visent donc les points.',
  safe: 'C’est désormais acquis, ces coups visent donc les points.',
  caption: (move, keys) => `Conseil : ${move}. Appuyez sur ${keys}`,
  working: 'Calcul du jeu parfait. Vous pouvez jouer en attendant.',
  notYourTurn: 'Les conseils attendent votre tour.',
  failed: (cause) => `Pas de conseil : ${cause}`,
};
