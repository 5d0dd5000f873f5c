import type { Dictionary } from '../english.ts';
import { decimal } from './grammar.ts';

export const controls: Dictionary['controls'] = {
  close: 'Fermer',
  cancel: 'Annuler',
  dismiss: 'Masquer',
  copied: 'Copié :',
  copyByHand: 'À copier :',
  fileRefused: (name, cause) => `${name} : ${cause.replace(/\.$/, '')}. Rien n’a été modifié.`,
  chartLevel: (name, value) => `En pointillé : ${name}, ${decimal(value, 1)}.`,
};
