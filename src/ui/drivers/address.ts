/** Takes options from the address's parameters, and games and challenges from its fragment. */
import { parseOptions } from '../../formats/options.ts';
import { changeSettings, chooseSeed } from '../state/actions.ts';
import { notify } from '../state/notices.ts';

async function applyParameters(): Promise<void> {
  const { options, seed, problems } = parseOptions(new URLSearchParams(location.search));
  // They are remembered from here on. Left in the address, a reload would undo later changes.
  history.replaceState(null, '', location.pathname + location.hash);
  for (const problem of problems) notify(problem);
  const agreed = Object.keys(options).length === 0 || (await changeSettings(options));
  if (!agreed) notify('Your game goes on. None of the options in the address was applied.');
  else if (seed) chooseSeed(seed);
}

function followFragment(): void {
  if (location.hash) void import('../replay/open.ts').then(({ openLink }) => openLink());
}

export function followAddress(): void {
  if (location.search) void applyParameters();
  followFragment();
  addEventListener('hashchange', followFragment);
}
