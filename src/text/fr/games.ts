import type { Inventory } from '../../match/shelf.ts';
import type { Dictionary } from '../english.ts';
import { counted, listed, moment } from './grammar.ts';
import { registersNamed } from './guide.ts';
import { playerNames } from './players.ts';

const NOUNS: Record<keyof Inventory, [one: string, many?: string]> = {
  programs: ['programme'],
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
  title: 'Parties',
  share: 'Partager cette partie',
  copyReplayLink: 'Copier le lien pour la revoir',
  copyChallengeLink: 'Copier un lien de défi',
  saveFile: 'Enregistrer le fichier',
  watch: 'La revoir',
  aboutChallenge: 'Un défi donne à un ami les mêmes règles et la même graine, sans aucun serveur.',
  aboutNewChallenge:
    'Ces dés ne peuvent pas être redonnés : le défi est donc une nouvelle partie en duplicate, pour vous aussi.',
  playChallenge: 'Jouer le défi',
  movedOn: 'La partie a avancé dans un autre onglet. Voici où elle en est.',
  noRoom:
    'Cette partie continue : le stockage du navigateur est plein ou interdit, elle ne peut donc pas être mise de côté. ' +
    'Pour en commencer une autre, supprimez un élément dans Parties, ou abandonnez celle-ci.',
  noRoomToFetch:
    'Elle reste de côté : le stockage du navigateur est plein. Supprimez d’abord un élément.',
  shelf: 'Mises de côté',
  shelved: (rules, names) => `${rules} : ${playerNames(names)}`,
  calculator: 'Une autre calculatrice',
  inUse: (inventory) => `Contenu : ${inventoryInWords(inventory) || 'rien'}`,
  backToAsLeft: 'Reprendre comme avant',
  listingGame: 'Une partie sur votre copie de YAMS',
  resumedChanged: (registers) =>
    `La partie reprend avec des registres modifiés (${registersNamed(registers)}) : les dés ou les points ont pu changer, et elle ne compte plus pour le top 10.`,
  dated: (details, time) => (time === null ? details : `${details} · ${moment(time)}`),
  showMore: (left) => `Voir la suite (encore ${left})`,
  swapIn: 'Échanger',
  continue: 'Reprendre',
  discard: 'Supprimer',
  watchOther: 'Regarder une partie ou un script de touches',
  script: 'Script de touches',
  watchScript: 'Regarder le script',
  openFile: 'Ouvrir un fichier',
};
