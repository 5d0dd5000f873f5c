import type { Dictionary } from '../english.ts';

/** A chance that rounds to nothing may come as −0. */
const inPercent = (share: number): string =>
  share.toLocaleString('fr', { style: 'percent', signDisplay: 'never' });

/** Only what is certain reads 0 % or 100 %. */
export function percent(chance: number): string {
  if (chance > 0 && chance < 0.005) return `<${inPercent(0.01)}`;
  return chance >= 0.995 && chance < 1 ? `>${inPercent(0.99)}` : inPercent(chance);
}

const inTenths = (share: number): string =>
  share.toLocaleString('fr', { style: 'percent', minimumFractionDigits: 1 });

export function closePercent(chance: number): string {
  if (chance === 0 || chance === 1) return inPercent(chance);
  if (chance < 0.001) return `<${inTenths(0.001)}`;
  return chance > 0.999 ? `>${inTenths(0.999)}` : inTenths(chance);
}

export const chances: Dictionary['chances'] = {
  percent,
  closePercent,
  ofWinning: 'Chances de gagner',
  ofBest: 'Chances de battre votre record',
  above: (best) => `Plus de ${best}`,
  noBest: 'Elles s’affichent dès que vous avez un record à battre, ou un adversaire.',
  cannotBeBest: 'Cette partie ne compte pas pour votre record.',
  working: 'Calcul en cours…',
  failed: (cause) => `Chances indisponibles : ${cause}`,
};
