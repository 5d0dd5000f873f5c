import type { Aid, Exclusion } from '../../match/game.ts';
import type { Tally } from '../../match/records.ts';
import type { Verdict } from '../../match/result.ts';
import type { Dictionary } from '../english.ts';
import { counted, listed } from './grammar.ts';
import { LEVEL_NAMES, playerName, playerNames } from './players.ts';
import { boxName } from './rules.ts';

const REASONS: Record<Exclusion, string> = {
  replay: 'vous avez pris la main dans une partie déjà jouée',
  hint: 'un conseil a été demandé',
  'take-back': 'un coup a été annulé',
  edited: 'des registres ont été modifiés en cours de partie',
  overstated: 'plus de points ont été notés que les dés n’en valaient',
  'stuck-seed': 'les dés ne donnaient que des as',
  'example-seed': 'ce sont les dés de l’exemple',
  'used-seed': 'ces dés ont déjà été joués ici',
  'switched-off': 'le top 10 était désactivé',
};

const AIDS: Record<Aid, string> = {
  hint: 'un conseil',
  'take-back': 'un coup annulé',
  edited: 'des registres modifiés',
  overstated: 'des points que les dés ne donnaient pas',
  'known-dice': 'des dés déjà connus',
};

export const playedWith = (aids: readonly Aid[]): string =>
  `Partie jouée avec ${listed(aids.map((aid) => AIDS[aid]))}.`;

const tallyOf = ({ won, lost, tied }: Tally): string =>
  `${counted(won, 'victoire')}, ${counted(lost, 'défaite')}${tied > 0 ? `, ${counted(tied, 'égalité')}` : ''}`;

function luckAndChoices({ luck, lost }: Verdict): string {
  const dice = `ont ${luck > 0 ? 'rapporté' : 'coûté'} ${counted(Math.abs(luck), 'point')}`;
  const choices = lost === 0 ? 'n’ont rien coûté' : `ont coûté ${counted(lost, 'point')}`;
  return `Les dés ${luck === 0 ? 'ont été moyens' : dice}, et les choix ${choices}.`;
}

export const standings: Dictionary['standings'] = {
  points: (score) => counted(score, 'point'),
  wins: (name, lead) =>
    `${playerName(name)} ${name === null ? 'gagnez' : 'gagne'} de ${counted(lead, 'point')}`,
  tie: (names) => `Égalité entre ${playerNames(names)}`,
  perfectPlay: ({ mean, perfect }) =>
    `Le jeu parfait fait ${mean} en moyenne${perfect === undefined ? '' : `, et ${perfect} avec ces dés`}.`,
  luckAndChoices,
  choseBetter: (name, lead) =>
    `Chance mise à part, ${playerName(name, 'vous')} ${name === null ? 'avez' : 'a'} mieux joué, de ${counted(lead, 'point')}.`,
  choseAlike: 'Chance mise à part, personne n’a mieux joué.',
  noVerdict: (cause) => `Pas de bilan : ${cause}`,
  judging: 'Calcul de la part de chance…',
  playedWith,
  excluded: (reasons) => `Hors top 10 : ${listed(reasons.map((reason) => REASONS[reason]))}.`,
  place: (place) => `Numéro ${place} du top 10.`,
  newBest: 'Record personnel !',
  best: (score) => `Record personnel : ${score}.`,
  tally: (level, tally) => `Contre le niveau ${LEVEL_NAMES[level]} : ${tallyOf(tally)}.`,
  tallyWith: (name, tally) =>
    `Contre ${playerName(name, 'les amis sans nom')} : ${tallyOf(tally)}.`,
  notInTally: 'Ce duel ne compte pas dans le total, car ses dés étaient déjà connus.',
  evening: { games: (games) => `Après ${games} parties`, wins: 'Gagnées', points: 'Points' },
  share: 'Partager',
  challenge: (name) => `Défier ${playerName(name, 'un ami')}`,
  sendBack: 'Répondre',
  rivalScored: (name, points, box, lead) => {
    const scored = `${playerName(name)} marque ${points} (${boxName(box)})`;
    if (lead === 0) return `${scored}. Égalité.`;
    return lead > 0 ? `${scored}. Vous menez de ${lead}.` : `${scored} et mène de ${-lead}.`;
  },
  rivalWaits: (name) => `${playerName(name)} a les mêmes dés, et marque après vous.`,
};
