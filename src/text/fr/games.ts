import type { Inventory } from '../../match/setAside.ts';
import type { Dictionary } from '../english.ts';
import { counted, listed, moment } from './grammar.ts';
import { registersNamed } from './guide.ts';
import { playerNames } from './players.ts';

const NOUNS: Record<keyof Inventory, [one: string, many?: string]> = {
  programs: ['programme'],
  modules: ['module'],
  files: ['fichier en mémoire étendue', 'fichiers en mémoire étendue'],
  alarms: ['alarme'],
  assignments: ['assignation'],
  registers: ['registre'],
};

export const inventoryInWords = (inventory: Inventory): string =>
  listed(
    Object.entries(inventory)
      .filter(([, count]) => count > 0)
      .map(([kind, count]) => counted(count, ...NOUNS[kind as keyof Inventory])),
  );

export const games: Dictionary['games'] = {
  movedOn: 'La partie a avancé dans un autre onglet. Voici où elle en est.',
  noRoom:
    'Cette partie continue : le stockage du navigateur est plein ou interdit, elle ne peut donc pas être mise de côté. ' +
    'Pour en commencer une autre, supprimez un élément dans Parties gardées, ou abandonnez celle-ci.',
  noRoomToRetrieve:
    'Impossible de la reprendre : le stockage du navigateur est plein. Supprimez d’abord un élément dans Parties gardées.',
  noRoomForValues:
    'La partie a besoin de registres qui contiennent vos propres valeurs. Le stockage du navigateur est plein ou interdit, ' +
    'elles ne peuvent donc pas être mises de côté. Faites de la place ou abandonnez-les, puis réessayez.',
  giveUpValues: 'Les abandonner',
  swapped: 'La calculatrice que vous aviez est gardée dans Parties gardées.',
  tooFewRegisters: (short) =>
    `La mémoire de la calculatrice est trop pleine : il manque ${counted(short, 'registre')}. Supprimez d’abord un programme dans l’atelier.`,
  valuesKept: (registers) =>
    `Ce que vous aviez dans ${registersNamed(registers)} a dû céder la place. Vous le retrouverez dans Parties gardées.`,
  copyGameKept:
    'Les registres de la partie sur votre copie de YAMS ont été modifiés. Elle est gardée dans Parties gardées, telle que vous l’aviez laissée.',
  values: 'Vos propres valeurs',
  from: (registers) => `Venues de ${registersNamed(registers)}`,
  setAside: 'Mises de côté pour plus tard',
  gameSetAside: (rules, names) => `${rules} : ${playerNames(names)}`,
  calculator: 'Une ancienne mémoire de la calculatrice',
  inUse: (inventory) => `Contenu : ${inventoryInWords(inventory) || 'rien'}`,
  backToAsLeft: 'Reprendre comme avant',
  copyGame: 'Une partie sur votre copie de YAMS',
  resumedChanged: (registers) =>
    `La partie reprend avec des registres modifiés (${registersNamed(registers)}) : les dés ou les points ont pu changer, et elle ne compte plus pour le top 10.`,
  dated: (details, time) => (time === null ? details : `${details} · ${moment(time)}`),
  showMore: (left) => `Voir la suite (encore ${left})`,
  retrieve: { game: 'Reprendre', calculator: 'La récupérer', values: 'Remettre' },
  discard: 'Supprimer',
  noneSetAside: 'Une partie que vous laissez pour en commencer une autre vous attend ici.',
  files: 'Parties en fichiers',
  aboutFiles: 'Ouvrez le fichier d’une partie, pour la revoir ou la continuer.',
  openFile: 'Ouvrir un fichier',
  seedIsStuck:
    '*Ces dés ne donneront que des as.* Ils viennent du numéro de tirage, dans le registre R00, qui est tombé à zéro ou presque. La vraie machine fait de même.',
  newSeed: 'Changer de tirage',
};
