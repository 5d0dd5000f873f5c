/** The top of the page: its title and the menu. It also sets the theme and language. */
import { createEffect, type JSX } from 'solid-js';
import { usePage } from '../context.ts';

export function Masthead(props: { readonly children: JSX.Element }): JSX.Element {
  const { language, preferences } = usePage();
  createEffect(() => (document.documentElement.dataset.theme = preferences.settings().theme));
  createEffect(() => (document.documentElement.lang = language.code()));
  createEffect(() => document.body.classList.toggle('awaiting-language', language.isAwaited()));
  return (
    <header class="masthead">
      <h1>
        HP-41 <span>Yams</span>
      </h1>
      {props.children}
    </header>
  );
}
