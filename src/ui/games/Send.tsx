import { createSignal, Show, untrack, type JSX } from 'solid-js';
import { LIMITS } from '../../formats/limits.ts';
import { friendIn, type GameResult } from '../../match/result.ts';
import { usePage } from '../context.ts';
import { Button } from '../widgets/Button.tsx';
import { ChoiceList } from '../widgets/fields.tsx';
import { playForFriend } from './challenges.ts';
import { createSending } from './sending.ts';

/** One button: the device's share sheet where there is one, and else the clipboard. */
function Message(props: { readonly content: string }): JSX.Element {
  const page = usePage();
  const { share, copyToClipboard } = page.platform;
  const { text } = page;
  const [copy, setCopy] = createSignal<{ readonly content: string; readonly isDone: boolean }>();
  async function send(content: string): Promise<void> {
    if (!share || !(await share(content)))
      setCopy({ content, isDone: await copyToClipboard(content) });
  }
  function status(): string {
    if (copy()?.content !== props.content) return '';
    return copy()?.isDone ? text().controls.copied : text().share.notCopied;
  }
  return (
    <>
      <textarea
        class="message"
        readOnly
        rows="6"
        aria-label={text().share.message}
        value={props.content}
        onFocus={({ target }) => target.select()}
      />
      <Button class="primary" onClick={() => send(props.content)}>
        {share ? text().share.send : text().share.copy}
      </Button>
      <small role="status">{status()}</small>
    </>
  );
}

/** Who sends a result, and the message that they send. */
export function Send(props: { readonly result: GameResult }): JSX.Element {
  const page = usePage();
  const { text } = page;
  const sending = createSending(page, () => props.result);
  const canDuel = (): boolean => sending.candidates().some(({ duelist }) => duelist);
  const wasEdited = (): boolean =>
    sending.candidates().some(({ aids }) => aids?.includes('edited'));
  return (
    <>
      <Show when={canDuel()}>
        <p>{friendIn(props.result)?.duelist ? text().share.aboutAnswer : text().share.aboutDuel}</p>
      </Show>
      <Show when={sending.candidates().length > 1}>
        <ChoiceList
          label={text().share.whichAreYou}
          value={sending.finisher()?.seat}
          choices={sending.candidates().map(({ seat }) => seat)}
          wordsOf={(seat) => {
            const { name = null, score = 0 } =
              sending.candidates().find((it) => it.seat === seat) ?? {};
            return { label: text().players.name(name), note: text().standings.points(score) };
          }}
          onChange={sending.chooseSeat}
        />
      </Show>
      <Show when={sending.finisher()?.name === null}>
        <label class="text-field">
          {text().share.ownName}
          {/* The link follows each letter, since the tap that ends the typing also sends it. */}
          <input
            value={untrack(sending.name) ?? ''}
            maxLength={LIMITS.nameCharacters}
            autocomplete="given-name"
            spellcheck={false}
            onInput={({ target }) => sending.setName(target.value)}
          />
        </label>
      </Show>
      <Show when={sending.message()}>{(message) => <Message content={message()} />}</Show>
      <Show when={!canDuel()}>
        <p class="soft">
          {wasEdited() ? text().share.registersEdited : text().share.needsDuplicateDice}
        </p>
        <Button onClick={() => playForFriend(page, props.result.rules, null)}>
          {text().share.playForFriend}
        </Button>
      </Show>
    </>
  );
}
