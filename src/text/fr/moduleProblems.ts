import type { Dictionary } from '../english.ts';
import { counted, decimal } from './grammar.ts';

export const moduleProblems: Dictionary['problems']['module'] = {
  empty: 'le fichier est vide',
  notModule: 'ce n’est pas un module : ce fichier n’est ni un .MOD ni un .ROM',
  mod2: 'c’est un fichier MOD2, et seuls les fichiers MOD1 sont lisibles',
  cut: (size, expected) =>
    `le fichier est tronqué : il a ${counted(size, 'octet')} sur ${decimal(expected)}`,
  tooLong: (size, expected) =>
    `le fichier est trop long : il a ${counted(size, 'octet')} au lieu de ${decimal(expected)}`,
  noFunctions: 'ce module n’apporte aucune fonction à la HP-41CX',
  otherPage: (xrom) =>
    `${xrom} se trouve sur une page absente de ce fichier : prenez le fichier .MOD du module entier`,
  damagedProgram: (xrom) => `le programme de ${xrom} est abîmé`,
  machineCode: (names) =>
    names.length === 1
      ? `${names.join()} est en langage machine, et ne peut pas tourner ici`
      : `${names.join(', ')} sont en langage machine, et ne peuvent pas tourner ici`,
  portsFull: 'les quatre ports sont occupés : retirez d’abord un module',
  alreadyIn: (port) => `ce module est déjà dans le port ${port}`,
};
