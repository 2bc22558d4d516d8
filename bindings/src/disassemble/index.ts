// `umber-wgsl/disassemble`: SPIR-V as the text that spirv-as reads. It needs no `init`.

import { decode, HEADER_WORDS, type Operand } from './decode.js';
import { nameIds } from './names.js';

export interface DisassembleOptions {
  /** Print `%12` in place of names such as `%vec4_f32`. The default is `false`. */
  numericIds?: boolean | undefined;
}

export interface DisassemblyLine {
  text: string;
  /** Such as `OpLoad`. Empty for the comments at the top. */
  opcode: string;
  /** Where the instruction came from, by the `OpLine` in force. Both are 0 when there is none. */
  sourceLine: number;
  sourceColumn: number;
}

export interface Disassembly {
  /** Each of `lines`, followed by a line feed. */
  text: string;
  lines: DisassemblyLine[];
}

const MAGIC = 0x07230203;
const OPCODE_COLUMN = 15;
const NOWHERE = { sourceLine: 0, sourceColumn: 0 };

/** An `OpLine` holds to the end of its block. */
const ENDS_LINE_SCOPE =
  /^Op(Branch|BranchConditional|Switch|Return|ReturnValue|Kill|Unreachable|TerminateInvocation|FunctionEnd)$/;

function toWords(spirv: Uint32Array | Uint8Array): Uint32Array {
  if (!(spirv instanceof Uint32Array || spirv instanceof Uint8Array)) {
    throw new TypeError('spirv must be a Uint32Array or a Uint8Array');
  }
  const view = new DataView(spirv.buffer, spirv.byteOffset, spirv.byteLength);
  if (view.byteLength < 4 * HEADER_WORDS || view.byteLength % 4 !== 0) {
    throw new RangeError('spirv is not SPIR-V: it must be five or more whole 32-bit words');
  }
  const littleEndian = view.getUint32(0, true) === MAGIC;
  if (view.getUint32(0, littleEndian) !== MAGIC) {
    throw new RangeError('spirv is not SPIR-V: it does not start with the magic number');
  }
  return Uint32Array.from({ length: view.byteLength / 4 }, (_, index) =>
    view.getUint32(4 * index, littleEndian),
  );
}

function headerLines([, version = 0, generator = 0, bound = 0]: Uint32Array): DisassemblyLine[] {
  return [
    '; SPIR-V',
    `; Version: ${[(version >>> 16) & 0xff, (version >>> 8) & 0xff].join('.')}`,
    `; Generator: 0x${generator.toString(16).padStart(8, '0')}`,
    `; Bound: ${bound}`,
  ].map((text) => ({ text, opcode: '', ...NOWHERE }));
}

/**
 * Turns a SPIR-V binary into assembly. An instruction that the grammar does not describe is printed as
 * `OpUnknown`, with its words.
 * @throws RangeError if the binary cannot be split into a header and instructions.
 */
export function disassemble(spirv: Uint32Array | Uint8Array, options: DisassembleOptions = {}): Disassembly {
  const words = toWords(spirv);
  if (typeof options !== 'object' || options === null) throw new TypeError('options must be an object');
  const { numericIds = false } = options;
  if (typeof numericIds !== 'boolean') throw new TypeError('options.numericIds must be a boolean');

  const instructions = decode(words);
  const names = numericIds ? new Map<number, string>() : nameIds(instructions);
  const format = (operand: Operand): string =>
    typeof operand === 'number' ? `%${names.get(operand) ?? String(operand)}` : operand;

  const lines = headerLines(words);
  let place = NOWHERE;
  for (const { name, result, operands } of instructions) {
    if (name === 'OpLine') place = { sourceLine: Number(operands[1]), sourceColumn: Number(operands[2]) };
    if (name === 'OpNoLine') place = NOWHERE;
    const assignment = result === undefined ? '' : `${format(result)} = `;
    const printed = assignment.padStart(OPCODE_COLUMN) + [name, ...operands.map(format)].join(' ');
    // Assembly has no escape for a line feed, so a string can span lines.
    for (const text of printed.split('\n')) lines.push({ text, opcode: name, ...place });
    if (ENDS_LINE_SCOPE.test(name)) place = NOWHERE;
  }
  return { text: lines.map((line) => `${line.text}\n`).join(''), lines };
}
