import type { Exclusion } from '../../match/game.ts';
import type { Dictionary } from '../english.ts';
import { listed } from './grammar.ts';
import { DICE } from './dice.ts';

const REASONS: Record<Exclusion, string> = {
  replay: 'la partie a été reprise d’une relecture',
  hint: 'un conseil a été demandé',
  'take-back': 'un coup a été annulé',
  edited: 'des registres ont été modifiés en cours de partie',
  overstated: 'des points ont été surévalués',
  'stuck-seed': 'la graine était bloquée sur les as',
  'example-seed': 'la graine 41 est celle de l’exemple publié',
  'used-seed': 'cette graine a déjà été jouée ici',
  'switched-off': 'le top 10 était désactivé',
};

export const standings: Dictionary['standings'] = {
  title: (seats) => (seats > 1 ? 'Classement final' : 'Score final'),
  dealtFrom: (seed, dice) => (dice === 'real' ? 'Vrais dés' : `Graine ${seed}, ${DICE[dice]}`),
  excluded: (reasons) => `Hors top 10 : ${listed(reasons.map((reason) => REASONS[reason]))}.`,
  place: (place) => `Numéro ${place} du top 10.`,
  newBest: 'Record personnel !',
  best: (score) => `Record personnel : ${score}.`,
  share: 'Partager',
};
