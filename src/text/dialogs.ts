/** Long texts that only dialogs show. They are apart, so that the first screen need not load them. */
import { correction } from './correction/en.ts';
import { correction as frenchCorrection } from './correction/fr.ts';
import { help } from './help/en.ts';
import { help as frenchHelp } from './help/fr.ts';
import { house } from './house/en.ts';
import { house as frenchHouse } from './house/fr.ts';

const en = { correction, help, house };

export type DialogDictionary = typeof en;

export const DIALOG_TEXT: Record<'en' | 'fr', DialogDictionary> = {
  en,
  fr: { correction: frenchCorrection, help: frenchHelp, house: frenchHouse },
};
