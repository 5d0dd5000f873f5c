import type { Accessor } from 'solid-js';
import { fullEnglish, type FullDictionary } from '../../text/fullEnglish.ts';
import { usePage, type Page } from '../context.ts';

/** The whole dictionary of the page's language. Importing it into the first screen would load it there. */
export const fullTextOf =
  ({ language }: Page): Accessor<FullDictionary> =>
  () =>
    language.translation() ?? fullEnglish;

export const useFullText = (): Accessor<FullDictionary> => fullTextOf(usePage());
