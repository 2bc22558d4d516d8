// Splits a binary into instructions, and their words into operands.

import { findEnumerant, findGlslInstruction, findInstruction, isBitEnum } from './grammar.js';
import { formatNumber, type NumberType } from './literals.js';

export const HEADER_WORDS = 5;

/** A number is an id. A string is a literal or an enumerant, as assembly spells it. */
export type Operand = number | string;

export interface Instruction {
  name: string;
  result: number | undefined;
  /** Every operand but the result, so the result's type comes first. */
  operands: Operand[];
}

/** What earlier instructions declared that decides how later ones read. */
interface Declarations {
  /** By the id of a scalar type, or of a value of that type. */
  numberTypes: Map<number, NumberType>;
  glslImports: Set<number>;
}

const utf8 = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true });

/** Each reading method returns whether the words fitted the grammar. */
class OperandReader {
  result: number | undefined;
  resultType: number | undefined;
  readonly operands: Operand[] = [];
  private position = 0;

  constructor(
    private readonly words: Uint32Array,
    private readonly declarations: Declarations,
  ) {}

  get atEnd(): boolean {
    return this.position === this.words.length;
  }

  readList(specs: string[]): boolean {
    return specs.every((spec) => {
      const kinds = spec.replace(/[?*]$/, '').split('+');
      const readOnce = (): boolean => kinds.every((kind) => this.read(kind));
      if (spec.endsWith('?')) return this.atEnd || readOnce();
      if (!spec.endsWith('*')) return readOnce();
      while (!this.atEnd) if (!readOnce()) return false;
      return true;
    });
  }

  private read(kind: string): boolean {
    if (kind === 'string') return this.readString();
    const word = this.words[this.position++];
    if (word === undefined) return false;
    switch (kind) {
      case 'result':
        this.result = word;
        return true;
      case 'type':
        this.resultType = word;
        return this.add(word);
      case 'id':
        return this.add(word);
      case 'int':
        return this.add(String(word));
      case 'float':
        return this.add(formatNumber(BigInt(word), { kind, width: 32 }));
      case 'number':
        return this.readNumber(word);
      case 'extended': {
        const isGlsl = this.declarations.glslImports.has(Number(this.operands.at(-1)));
        return this.add(isGlsl ? findGlslInstruction(word)?.name : String(word));
      }
      case 'opcode':
        return this.readEmbeddedInstruction(word);
      default:
        return this.readEnum(kind, word);
    }
  }

  private add(operand: Operand | undefined): boolean {
    if (operand !== undefined) this.operands.push(operand);
    return operand !== undefined;
  }

  private readString(): boolean {
    const bytes: number[] = [];
    for (const word of this.words.subarray(this.position)) {
      this.position++;
      for (let shift = 0; shift < 32; shift += 8) {
        const byte = (word >>> shift) & 0xff;
        if (byte === 0) return word >>> shift === 0 && this.add(quote(bytes));
        bytes.push(byte);
      }
    }
    return false;
  }

  /** The first operand gives the width: the type of a constant, the selector of a switch. */
  private readNumber(low: number): boolean {
    const type = this.declarations.numberTypes.get(Number(this.operands[0]));
    const high = type && type.width > 32 ? this.words[this.position++] : 0;
    if (!type || high === undefined) return false;
    return this.add(formatNumber((BigInt(high) << 32n) | BigInt(low), type));
  }

  private readEmbeddedInstruction(opcode: number): boolean {
    const entry = findInstruction(opcode);
    if (!entry || entry.operands.includes('opcode')) return false;
    this.add(entry.name.slice('Op'.length));
    return this.readList(entry.operands.filter((kind) => kind !== 'type' && kind !== 'result'));
  }

  private readEnum(kind: string, word: number): boolean {
    const values = isBitEnum(kind) && word !== 0 ? setBits(word) : [word];
    const entries = values.flatMap((value) => findEnumerant(kind, value) ?? []);
    if (entries.length < values.length) return false;
    this.add(entries.map((entry) => entry.name).join('|'));
    return entries.every((entry) => this.readList(entry.operands));
  }
}

const setBits = (word: number): number[] =>
  Array.from({ length: 32 }, (_, bit) => 2 ** bit).filter((mask) => (word & mask) !== 0);

function quote(bytes: number[]): string | undefined {
  try {
    return `"${utf8.decode(Uint8Array.from(bytes)).replace(/["\\]/g, '\\$&')}"`;
  } catch {
    return undefined;
  }
}

function numberTypeOf({ name, operands }: Instruction): NumberType | undefined {
  const width = Number(operands[0]);
  if (!(width >= 1 && width <= 64)) return undefined;
  if (name === 'OpTypeInt') return { kind: operands[1] === '0' ? 'uint' : 'int', width };
  // A second operand names an encoding other than IEEE 754's.
  return name === 'OpTypeFloat' && operands.length === 1 ? { kind: 'float', width } : undefined;
}

function decodeInstruction(opcode: number, words: Uint32Array, declarations: Declarations): Instruction {
  const entry = findInstruction(opcode);
  const reader = new OperandReader(words, declarations);
  if (!entry || !reader.readList(entry.operands) || !reader.atEnd) {
    const name = `OpUnknown(${opcode}, ${words.length + 1})`;
    return { name, result: undefined, operands: Array.from(words, String) };
  }

  const { result, resultType, operands } = reader;
  const instruction = { name: entry.name, result, operands };
  if (result !== undefined) {
    const type =
      resultType === undefined ? numberTypeOf(instruction) : declarations.numberTypes.get(resultType);
    if (type) declarations.numberTypes.set(result, type);
    if (entry.name === 'OpExtInstImport' && operands[0] === '"GLSL.std.450"')
      declarations.glslImports.add(result);
  }
  return instruction;
}

export function decode(words: Uint32Array): Instruction[] {
  const declarations: Declarations = { numberTypes: new Map(), glslImports: new Set() };
  const instructions: Instruction[] = [];
  for (let start = HEADER_WORDS; start < words.length; ) {
    const first = words[start] ?? 0;
    const end = start + (first >>> 16);
    if (end === start || end > words.length) {
      throw new RangeError(
        `spirv is damaged or cut short: the instruction at word ${start} has a wrong length`,
      );
    }
    instructions.push(decodeInstruction(first & 0xffff, words.subarray(start + 1, end), declarations));
    start = end;
  }
  return instructions;
}
