/** JSON that only we write, on one line. What people may have edited is read by json.ts. */
import { InputError } from '../../text/problem.ts';
import { plainRules } from '../../variants/ruleSets.ts';
import { spellChoices } from '../choices.ts';
import { spellName } from '../playerName.ts';

/** Rules, players' names and choices have the same stored spelling, wherever in a value they stand. */
export const makeJson = (value: object, indent?: number): string =>
  JSON.stringify(
    value,
    (key, field) => {
      if (key === 'name' && field === null) return spellName(null);
      if (key === 'choices') return spellChoices(field);
      return key === 'rules' && field.id ? plainRules(field) : field;
    },
    indent,
  );

export function parseStored(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (cause) {
    throw new InputError((say) => say.file.notJsonOnLine(1), { cause });
  }
}
