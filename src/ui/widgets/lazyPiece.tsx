import { Show, type Component } from 'solid-js';
import type { Page } from '../state/page.ts';
import type { Importer, Withdraw } from '../state/pieces.ts';
import { usePage } from './context.ts';

/**
 * A component that loads when it is first shown. If the page would be stuck waiting for it, as for
 * a dialog, `withdraw` takes it off the page when the load fails.
 */
export function lazyPiece<Props extends object>(
  load: Importer<{ readonly default: Component<Props> }>,
  withdraw?: (page: Page) => ReturnType<Withdraw>,
): Component<Props> {
  let known: Component<Props> | undefined;
  const loadOnce = async (): Promise<Component<Props>> => (known = (await load()).default);
  return (props) => {
    const page = usePage();
    const piece = known ? () => known : page.pieces.need(loadOnce, withdraw?.bind(null, page));
    return (
      <Show when={piece()} keyed>
        {(Piece) => <Piece {...props} />}
      </Show>
    );
  };
}
