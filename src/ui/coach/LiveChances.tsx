import { Show, type JSX } from 'solid-js';
import { usePage } from '../context.ts';
import { Bars } from './Bars.tsx';
import { createLiveChances } from './chances.ts';
import './coach.css';

export default function LiveChances(): JSX.Element {
  const page = usePage();
  const { title, rows, whyNone } = createLiveChances(page);
  return (
    <div class="chances">
      <h2>{title()}</h2>
      <Show when={rows().length > 0} fallback={<p class="soft">{whyNone()}</p>}>
        <Bars
          rows={rows().map(({ name, chance }) => ({
            name,
            share: chance,
            figure: page.text().chances.percent(chance),
          }))}
        />
      </Show>
    </div>
  );
}
