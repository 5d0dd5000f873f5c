/** The French for names that are stored in English. */
import { UNNAMED } from '../../match/game.ts';
import type { Config } from '../../yams/machine.ts';

export const seatName = (name: string): string => (name === UNNAMED ? 'Vous' : name);

export const DICE: Record<Config['dice'], string> = {
  original: 'dés d’origine',
  fair: 'dés équilibrés',
  real: 'vrais dés',
  duplicate: 'dés duplicate',
};
