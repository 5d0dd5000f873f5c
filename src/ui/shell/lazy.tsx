/** Components that are downloaded when they are first shown. */
import { lazy, onMount, type Component } from 'solid-js';
import { usePage, type Page } from '../context.ts';
import type { Wording } from './notices.ts';

type Importer<Props extends object> = () => Promise<{ default: Component<Props> }>;

/** If the download fails, a notice says so by `name`, and `close` takes back what asked for it. */
export function lazyComponent<Props extends object>(
  name: Wording,
  load: Importer<Props>,
  close?: (page: Page) => void,
): Component<Props> {
  const Missing: Component<Props> = () => {
    const page = usePage();
    onMount(() => {
      page.notices.showFailedDownload(name);
      close?.(page);
    });
    return null;
  };
  return lazy(() => load().catch(() => ({ default: Missing })));
}

export const lazyDialog = <Props extends object>(
  name: Wording,
  load: Importer<Props>,
): Component<Props> => lazyComponent(name, load, ({ dialogs }) => dialogs.close());
