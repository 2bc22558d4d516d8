// Writes the disassembler's tables and the emitter's numbers from the grammar in SPIRV-Headers.
// Usage: node scripts/generate-spirv-grammar.js <SPIRV-Headers>/include/spirv/unified1
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/**
 * @typedef {{ kind: string, quantifier?: string }} Operand
 * @typedef {{ opname: string, opcode: number, version?: string, operands?: Operand[] }} Instruction
 * @typedef {{ enumerant: string, value: number | string, version?: string,
 *   parameters?: Operand[] }} Enumerant
 * @typedef {{ kind: string, category: string, enumerants?: Enumerant[] }} OperandKind
 * @typedef {{ instructions: Instruction[], operand_kinds: OperandKind[], magic_number: string,
 *   major_version: number, minor_version: number, revision: number }} Grammar
 */

const NOTICE = `Copyright (c) 2014-2024 The Khronos Group Inc.

Permission is hereby granted, free of charge, to any person obtaining a copy of this software and/or
associated documentation files (the "Materials"), to deal in the Materials without restriction,
including without limitation the rights to use, copy, modify, merge, publish, distribute, sublicense,
and/or sell copies of the Materials, and to permit persons to whom the Materials are furnished to do
so, subject to the following conditions:

The above copyright notice and this permission notice shall be included in all copies or substantial
portions of the Materials.

MODIFICATIONS TO THIS FILE MAY MEAN IT NO LONGER ACCURATELY REFLECTS KHRONOS STANDARDS. THE
UNMODIFIED, NORMATIVE VERSIONS OF KHRONOS SPECIFICATIONS AND HEADER INFORMATION ARE LOCATED AT
https://www.khronos.org/registry/

THE MATERIALS ARE PROVIDED "AS IS", WITHOUT WARRANTY OF ANY KIND, EXPRESS OR IMPLIED, INCLUDING BUT
NOT LIMITED TO THE WARRANTIES OF MERCHANTABILITY, FITNESS FOR A PARTICULAR PURPOSE AND
NONINFRINGEMENT. IN NO EVENT SHALL THE AUTHORS OR COPYRIGHT HOLDERS BE LIABLE FOR ANY CLAIM, DAMAGES
OR OTHER LIABILITY, WHETHER IN AN ACTION OF CONTRACT, TORT OR OTHERWISE, ARISING FROM, OUT OF OR IN
CONNECTION WITH THE MATERIALS OR THE USE OR OTHER DEALINGS IN THE MATERIALS.`;

/** @type {Record<string, string>} */
const SHORT_KINDS = {
  IdResultType: 'type',
  IdResult: 'result',
  IdRef: 'id',
  IdScope: 'id',
  IdMemorySemantics: 'id',
  LiteralInteger: 'int',
  LiteralFloat: 'float',
  LiteralString: 'string',
  LiteralContextDependentNumber: 'number',
  LiteralExtInstInteger: 'extended',
  LiteralSpecConstantOpInteger: 'opcode',
  PairLiteralIntegerIdRef: 'number+id',
  PairIdRefLiteralInteger: 'id+int',
  PairIdRefIdRef: 'id+id',
};

/** @type {(number: number | string, name: string, operands?: Operand[]) => string} */
const row = (number, name, operands = []) =>
  [Number(number), name, ...operands.map((o) => (SHORT_KINDS[o.kind] ?? o.kind) + (o.quantifier ?? ''))].join(
    ' ',
  );

/** @type {(rows: string[]) => string} */
const table = (rows) => `\`\n${rows.join('\n')}\``;

/** @type {(grammar: Grammar, category: string) => string} */
const enumerations = (grammar, category) =>
  grammar.operand_kinds
    .filter((kind) => kind.category === category)
    .map(({ kind, enumerants = [] }) => {
      const rows = enumerants.map((e) => row(e.value, e.enumerant, e.parameters));
      return `  ${kind}: ${table(rows)},`;
    })
    .join('\n');

/** The kinds of operand that the emitter writes, and the prefix of their enumerators. */
const EMITTED_KINDS = {
  SourceLanguage: 'SourceLanguage',
  Capability: 'Capability',
  AddressingModel: 'Addressing',
  MemoryModel: 'MemoryModel',
  ExecutionModel: 'Model',
  ExecutionMode: 'Mode',
  StorageClass: 'Class',
  Decoration: 'Decoration',
  BuiltIn: 'BuiltIn',
  Dim: 'Dim',
  ImageFormat: 'Format',
  ImageOperands: 'Image',
  Scope: 'Scope',
  MemorySemantics: 'Semantics',
  GroupOperation: 'Group',
};

/** @type {(item: Instruction | Enumerant) => boolean} */
const isCore = ({ version }) => version !== 'None';

/** @type {(name: string, members: [string, number][]) => string} */
function cppEnum(name, members) {
  const bits = [8, 16, 32].find((size) => members.every(([, value]) => value < 2 ** size));
  const list = members.map(([member, value]) => `${member} = ${value}, `).join('');
  return `enum ${name} : u${bits} {\n${list.replace(/(.{1,107},) /g, '  $1\n')}};`;
}

/** @type {(name: string, prefix: string, instructions: Instruction[]) => string} */
const cppInstructions = (name, prefix, instructions) =>
  cppEnum(
    name,
    instructions.filter(isCore).map(({ opname, opcode }) => [prefix + opname, opcode]),
  );

/** @type {(grammar: Grammar) => string[]} */
const cppOperands = (grammar) =>
  Object.entries(EMITTED_KINDS).map(([name, prefix]) => {
    const enumerants = grammar.operand_kinds.find(({ kind }) => kind === name)?.enumerants ?? [];
    return cppEnum(
      name,
      enumerants.filter(isCore).map(({ enumerant, value }) => [prefix + enumerant, Number(value)]),
    );
  });

const folder = process.argv[2];
if (!folder) {
  console.error('Usage: node scripts/generate-spirv-grammar.js <SPIRV-Headers>/include/spirv/unified1');
  process.exit(2);
}

/** @type {(name: string) => Grammar} */
const read = (name) => JSON.parse(readFileSync(join(folder, `${name}.grammar.json`), 'utf8'));
const core = read('spirv.core');
const glsl = read('extinst.glsl.std.450');

const HEADING = `/*!
Generated by scripts/generate-spirv-grammar.js from the grammar of SPIR-V ${core.major_version}.${core.minor_version}, revision ${core.revision},
in https://github.com/KhronosGroup/SPIRV-Headers. Do not edit.

${NOTICE}
*/`;

writeFileSync(
  new URL('../bindings/src/disassemble/grammar.generated.ts', import.meta.url),
  `${HEADING}

// A row is a number, a name and operand kinds. \`?\` marks an optional operand and \`*\` a repeated one.

export const INSTRUCTIONS: string = ${table(core.instructions.map((i) => row(i.opcode, i.opname, i.operands)))};

export const GLSL_STD_450: string = ${table(glsl.instructions.map((i) => row(i.opcode, i.opname)))};

export const VALUE_ENUMS: Record<string, string> = {
${enumerations(core, 'ValueEnum')}
};

export const BIT_ENUMS: Record<string, string> = {
${enumerations(core, 'BitEnum')}
};
`,
);

writeFileSync(
  new URL('../src/spirv/numbers.h', import.meta.url),
  `// clang-format off
${HEADING}
#pragma once

#include "base/basics.h"

// The numbers of core SPIR-V and GLSL.std.450. They are plain enumerations, as they are only written as words.
namespace umber::spirv {

inline constexpr u32 kMagicNumber = ${core.magic_number};

${cppInstructions('Opcode', '', core.instructions)}

${cppInstructions('GlslInstruction', 'Glsl', glsl.instructions)}

${cppOperands(core).join('\n\n')}

}  // namespace umber::spirv
`,
);
