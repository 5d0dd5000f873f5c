/** The keys that answer a prompt. A key that a prompt has no use for is ignored. */
import { fitDisplay } from '../display/cells.ts';
import { digitsWanted } from '../display/display.ts';
import { endInput } from '../draft.ts';
import { assign } from '../functions/assignments.ts';
import { GO_TO_LINE, GO_TO_NEW } from '../functions/editing.ts';
import { XEQ } from '../functions/jumps.ts';
import { alphaCharacter, isDigit, keyCode, type KeyName } from '../keys.ts';
import { echoCommand } from '../modules/printer/echo.ts';
import { packAndFail } from '../program/editing.ts';
import { labelOperand } from '../program/instruction.ts';
import {
  NAME_LENGTH,
  STACK_NAMES,
  type Address,
  type Cpu,
  type KeyPrompt,
  type NamePrompt,
  type Prompt,
} from '../state.ts';
import { begin, beginFunction, beginNamed, submit } from './commands.ts';

/** The keys of the top two rows stand for 01 to 10. */
function shortcut(key: KeyName): number | undefined {
  const index = 'ABCDEFGHIJ'.indexOf(alphaCharacter(key, false) ?? '_');
  return index < 0 ? undefined : index + 1;
}

const complete = (cpu: Cpu, { definition, indirect }: Prompt, address: Address): void =>
  submit(cpu, definition, { kind: indirect ? 'indirect' : 'direct', address });

/** What may come before the first digit: IND, the point, EEX, ALPHA, or an operator after STO. */
function modify(cpu: Cpu, prompt: Prompt, key: KeyName): void {
  const { definition, indirect } = prompt;
  const { name, prompt: rules } = definition;
  if (key === 'SHIFT' && rules?.indirect) cpu.input = { ...prompt, indirect: true };
  else if (key === '.' && (indirect || rules?.stack)) cpu.input = { ...prompt, stack: true };
  else if (indirect) return;
  else if (key === '.' && name === 'GTO') begin(cpu, GO_TO_LINE);
  else if (key === '.' && definition === GO_TO_LINE) begin(cpu, GO_TO_NEW);
  else if (key === 'EEX' && rules?.digits === 3) cpu.input = { ...prompt, thousand: true };
  else if (name === 'STO' && /^[-+*/]$/.test(key)) beginFunction(cpu, `ST${key}`);
  else if (key === 'ALPHA' && rules?.names) {
    cpu.alphaMode = true;
    cpu.input = { kind: 'name', definition, text: '', longest: 0 };
  }
}

function rubOut(cpu: Cpu, prompt: Prompt): void {
  if (prompt.digits) cpu.input = { ...prompt, digits: prompt.digits.slice(0, -1) };
  else if (prompt.thousand) cpu.input = { ...prompt, thousand: false };
  else endInput(cpu);
}

export function answerPrompt(cpu: Cpu, prompt: Prompt, key: KeyName): void {
  if (key === 'BACK') return rubOut(cpu, prompt);
  if (prompt.stack) {
    const name = STACK_NAMES.find((letter) => letter === alphaCharacter(key, false));
    if (name) complete(cpu, prompt, name);
    return;
  }
  const wanted = digitsWanted(prompt);
  if (wanted > 0 && isDigit(key)) {
    const digits = prompt.digits + key;
    if (digits.length < wanted) cpu.input = { ...prompt, digits };
    else complete(cpu, prompt, Number(digits) + (prompt.thousand ? 1000 : 0));
  } else if (!prompt.digits && !prompt.thousand) {
    const number = wanted > 0 && shortcut(key);
    if (number) complete(cpu, prompt, number % 10 ** wanted);
    else modify(cpu, prompt, key);
  }
}

function completeName(cpu: Cpu, { definition, text }: NamePrompt): void {
  const takesLabel = definition.code !== null;
  // ASN, CLP and COPY have a use for an empty name.
  if (!text && definition.prompt?.digits !== 0) return;
  const operand = takesLabel ? labelOperand(text) : ({ kind: 'name', name: text } as const);
  cpu.alphaMode = false;
  if (definition === XEQ && operand.kind === 'name') beginNamed(cpu, text);
  else submit(cpu, definition, operand);
}

export function answerName(cpu: Cpu, prompt: NamePrompt, key: KeyName): void {
  if (key === 'ALPHA') return completeName(cpu, prompt);
  const { text } = prompt;
  const { shift } = cpu;
  cpu.shift = key === 'SHIFT' && !shift;
  if (key !== 'BACK') {
    const character = alphaCharacter(key, shift)?.replace(/[.,:]/, '') ?? '';
    const typed = (text + character).slice(0, NAME_LENGTH);
    cpu.input = { ...prompt, text: typed, longest: Math.max(prompt.longest, typed.length) };
  } else if (text) cpu.input = { ...prompt, text: text.slice(0, -1) };
  else {
    cpu.alphaMode = false;
    endInput(cpu);
  }
}

export function answerKey(cpu: Cpu, { text }: KeyPrompt, key: KeyName): void {
  if (key === 'SHIFT') cpu.shift = !cpu.shift;
  const code = keyCode(key, cpu.shift);
  if (code === undefined) return;
  endInput(cpu);
  cpu.facts.push({ kind: 'flashed', text: fitDisplay(`ASN ${text} ${code}`) });
  echoCommand(cpu, `ASN "${text}" ${code}`);
  if (!assign(cpu, code, text)) packAndFail(cpu);
  cpu.lift = true;
}
