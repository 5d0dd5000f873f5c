/** What a computer key means under a keymap. */
import { KEYMAPS, type Command, type Keymap } from '../../formats/keymap.ts';
import { isTyping } from '../../hp41/calculator.ts';
import { keysForCharacter, type KeyName } from '../../hp41/keys.ts';
import type { Calculator } from '../../hp41/state.ts';

type Stroke = Pick<KeyboardEvent, 'key' | 'code' | 'altKey' | 'ctrlKey' | 'metaKey'> & {
  /** AltGr, which Windows reports as Ctrl and Alt together. */
  readonly altGraph: boolean;
};

export type Meaning = { readonly keys: readonly KeyName[] } | { readonly command: Command } | null;

/** On a Mac, Option turns the letter into another character; its place still tells. */
const typedWithAlt = ({ key, code }: Stroke): string =>
  /^[\x20-\x7e]$/.test(key) ? key.toLowerCase() : code.replace(/^Key/, '').toLowerCase();

function typeInAlpha(character: string, shifted: boolean): KeyName[] | undefined {
  const keys = character.length === 1 ? keysForCharacter(character.toUpperCase()) : undefined;
  // With SHIFT already lit, the character's own SHIFT would switch it off again.
  return shifted ? keys?.slice(-1) : keys;
}

export function meaningOf(stroke: Stroke, keymap: Keymap, calculator: Calculator): Meaning {
  if (stroke.metaKey || (stroke.ctrlKey && !stroke.altGraph)) return null;
  if (stroke.altKey && !stroke.altGraph) {
    const command = KEYMAPS.yaht.commands.get(typedWithAlt(stroke).replace('=', '+'));
    return command ? { command } : null;
  }
  const typed = stroke.key === ' ' ? 'space' : stroke.key.toLowerCase();
  const place = stroke.code.toLowerCase();
  // Some keys are named alike by place and by what they type, such as Space and Enter.
  const byPlace = place !== typed && !stroke.altGraph;
  const lookUp = <T>(map: ReadonlyMap<string, T>): T | undefined =>
    byPlace && map.has(place) ? map.get(place) : map.get(typed);

  const command = isTyping(calculator) ? undefined : lookUp(keymap.commands);
  if (command) return { command };
  const key = lookUp(keymap.keys);
  if (isTyping(calculator) && key !== 'ALPHA' && key !== 'SHIFT') {
    const character = byPlace && keymap.keys.has(place) && key ? key : stroke.key;
    const keys = typeInAlpha(character, calculator.shift);
    if (keys) return { keys };
  }
  return key ? { keys: [key] } : null;
}

const SHORT_NAMES: Readonly<Record<string, string>> = {
  enter: '↵',
  backspace: '⌫',
  space: 'Spc',
};

/** The first computer key that presses `key`, as it is printed on a keyboard. */
export function shortcutFor(key: KeyName, { keys, commands }: Keymap): string {
  const bound = [...keys].filter(([name, target]) => target === key && !commands.has(name));
  const ownFirst = bound.find(([name]) => KEYMAPS.default.keys.get(name) !== key) ?? bound[0];
  const name = ownFirst?.[0].replace(/^(digit|key)/, '') ?? '';
  return SHORT_NAMES[name] ?? name.toUpperCase();
}
