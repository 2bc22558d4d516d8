// Gives ids readable names: their OpName, or one made from what a type or constant is.

import type { Instruction, Operand } from './decode.js';

/** Names of types hold the names of their parts, so without a bound they would grow with nesting. */
const MAX_NAME_LENGTH = 48;

function describe({ name, operands }: Instruction, text: (operand?: Operand) => string): string | undefined {
  const [first, second] = [text(operands[0]), text(operands[1])];
  switch (name) {
    case 'OpExtInstImport':
      return first;
    case 'OpTypeVoid':
    case 'OpTypeBool':
    case 'OpTypeSampler':
      return name.slice('OpType'.length).toLowerCase();
    case 'OpTypeInt':
      return (second === '0' ? 'u' : 'i') + first;
    case 'OpTypeFloat':
      return `f${first}`;
    case 'OpTypeVector':
      return `vec${second}_${first}`;
    case 'OpTypeMatrix':
      return `mat${second}x${first.replace(/^vec/, '')}`;
    case 'OpTypeArray':
      return `array_${first}_${second.replace(/^[iu]32_/, '')}`;
    case 'OpTypeRuntimeArray':
      return `array_${first}`;
    case 'OpTypeImage':
      return `image_${second}_${first}`;
    case 'OpTypeSampledImage':
      return `sampled_${first}`;
    case 'OpTypePointer':
      return `ptr_${first}_${second}`;
    case 'OpTypeFunction':
      return `fn_${first}`;
    case 'OpConstantTrue':
      return 'true';
    case 'OpConstantFalse':
      return 'false';
    case 'OpConstantNull':
      return `${first}_zero`;
    case 'OpConstant':
      return `${first}_${second.replaceAll('-', 'n')}`;
    default:
      return undefined;
  }
}

/** The names are distinct, and none starts with a digit, so none can be taken for a numbered id. */
export function nameIds(instructions: Instruction[]): Map<number, string> {
  const names = new Map<number, string>();
  const timesWanted = new Map<string, number>();

  const assign = (id: number, wanted: string | undefined): void => {
    if (!wanted || names.has(id)) return;
    const base = wanted.slice(0, MAX_NAME_LENGTH).replace(/\W/g, '_').replace(/^\d/, '_$&');
    let name = base;
    while (timesWanted.has(name)) {
      const count = (timesWanted.get(base) ?? 0) + 1;
      timesWanted.set(base, count);
      name = `${base}_${count}`;
    }
    timesWanted.set(name, 1);
    names.set(id, name);
  };
  const text = (operand: Operand = ''): string =>
    typeof operand === 'number' ? (names.get(operand) ?? String(operand)) : operand.replace(/^"|"$/g, '');

  for (const instruction of instructions) {
    const { name, result, operands } = instruction;
    if (name === 'OpName') assign(Number(operands[0]), text(operands[1]));
    else if (result !== undefined) assign(result, describe(instruction, text));
  }
  return names;
}
