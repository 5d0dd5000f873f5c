import { createContext, useContext } from 'solid-js';
import type { Page } from '../state/page.ts';

export const PageContext = createContext<Page>();

export function usePage(): Page {
  const page = useContext(PageContext);
  if (!page) throw new TypeError('usePage needs a PageContext above it');
  return page;
}
