import type { Accessor } from 'solid-js';
import { DIALOG_TEXT, type DialogDictionary } from '../../text/dialogs.ts';
import type { Page } from '../context.ts';

/** The dialogs' own texts, in the page's language. Only a lazy chunk may import this. */
export const dialogTextOf =
  ({ language }: Page): Accessor<DialogDictionary> =>
  () =>
    DIALOG_TEXT[language.code()];
