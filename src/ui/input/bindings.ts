/** What a computer key means under a keymap. */
import { KEYMAPS, type Command, type Keymap } from '../../formats/keymap.ts';
import { isTyping } from '../../hp41/calculator.ts';
import { keysForCharacter, type KeyName } from '../../hp41/keys.ts';
import type { Calculator } from '../../hp41/state.ts';
import { isAscii, standIn, unshiftedDigit, usCharacter, type Stroke } from './layouts.ts';

type Binding = { readonly keys: readonly KeyName[] } | { readonly command: Command } | null;

/**
 * Option turns a letter into another character, as do layouts in other scripts. The key's position
 * tells which letter was meant.
 */
function commandWithAlt({ key, code }: Stroke): Binding {
  const typed = isAscii(key) ? key.toLowerCase() : usCharacter(code);
  const command = typed && KEYMAPS.yaht.commands.get(typed.replace('=', '+'));
  return command ? { command } : null;
}

function typeInAlpha(character: string, shifted: boolean): KeyName[] | undefined {
  const keys = character.length === 1 ? keysForCharacter(character.toUpperCase()) : undefined;
  // With SHIFT already lit, the character's own SHIFT would switch it off again.
  return shifted ? keys?.slice(-1) : keys;
}

function bindingAsTyped(stroke: Stroke, keymap: Keymap, calculator: Calculator): Binding {
  const typed = stroke.key === ' ' ? 'space' : stroke.key.toLowerCase();
  const place = stroke.code.toLowerCase();
  // Some keys are named alike by place and by what they type, such as Space and Enter.
  const byPlace = place !== typed && !stroke.altGraph && !stroke.altKey;
  const lookUp = <T>(map: ReadonlyMap<string, T>): T | undefined =>
    byPlace && map.has(place) ? map.get(place) : map.get(typed);

  const command = isTyping(calculator) ? undefined : lookUp(keymap.commands);
  if (command) return { command };
  const key = lookUp(keymap.keys);
  // AZERTY has quotes on its 3 and 4, which would open ALPHA in the middle of a number.
  if (key === 'ALPHA' && !keymap.keys.has(place) && unshiftedDigit(stroke)) return null;
  if (isTyping(calculator) && key !== 'ALPHA' && key !== 'SHIFT') {
    const character = byPlace && keymap.keys.has(place) && key ? key : stroke.key;
    const keys = typeInAlpha(character, calculator.shift);
    if (keys) return { keys };
  }
  return key ? { keys: [key] } : null;
}

const EDITOR_KEYS = new Map<string, readonly KeyName[]>([
  ['ArrowLeft', ['USER']],
  ['ArrowRight', ['PRGM']],
  ['ArrowUp', ['SHIFT', 'SST']],
  ['ArrowDown', ['SST']],
  ['Escape', ['ON']],
]);

/** In ED, whatever the keymap, the arrows move the cursor and Escape leaves. */
export const keysInEditor = (key: string, { input }: Calculator): readonly KeyName[] | undefined =>
  input.kind === 'mode' && input.mode.name === 'editor' ? EDITOR_KEYS.get(key) : undefined;

export function bindingOf(stroke: Stroke, keymap: Keymap, calculator: Calculator): Binding {
  if (stroke.metaKey || (stroke.ctrlKey && !stroke.altGraph)) return null;
  const asTyped = bindingAsTyped(stroke, keymap, calculator);
  if (stroke.altKey && !stroke.ctrlKey) {
    // A Mac types signs such as [ with Option. Alt with any other key is the browser's.
    const isSign = /^[^\da-z ]$/i.test(stroke.key);
    return commandWithAlt(stroke) ?? (isSign ? asTyped : null);
  }
  const isSwitchedOff = [stroke.key, stroke.code].some(
    (name) => keymap.keys.get(name.toLowerCase()) === null,
  );
  const key = asTyped || isSwitchedOff ? undefined : standIn(stroke);
  return key ? bindingAsTyped({ ...stroke, key }, keymap, calculator) : asTyped;
}

/** The keymap's own commands, and those of Yaht's that only Alt reaches. */
export function commandShortcuts({
  commands,
}: Keymap): { key: string; needsAlt: boolean; command: Command }[] {
  const own = [...commands].map(([key, command]) => ({ key, command, needsAlt: false }));
  const withAlt = [...KEYMAPS.yaht.commands]
    .filter(([key, command]) => commands.get(key) !== command)
    .map(([key, command]) => ({ key, command, needsAlt: true }));
  return [...own, ...withAlt];
}
