// Looks up names and operand kinds in the generated tables, parsing each table on first use.

import { BIT_ENUMS, GLSL_STD_450, INSTRUCTIONS, VALUE_ENUMS } from './grammar.generated.js';

export interface GrammarEntry {
  name: string;
  operands: string[];
}

const parsedTables = new Map<string, Map<number, GrammarEntry>>();

function lookUp(table: string | undefined, number: number): GrammarEntry | undefined {
  if (table === undefined) return undefined;
  let entries = parsedTables.get(table);
  if (!entries) {
    entries = new Map();
    for (const row of table.split('\n')) {
      const [key, name, ...operands] = row.split(' ');
      if (name) entries.set(Number(key), { name, operands });
    }
    parsedTables.set(table, entries);
  }
  return entries.get(number);
}

export const findInstruction = (opcode: number): GrammarEntry | undefined => lookUp(INSTRUCTIONS, opcode);

export const findGlslInstruction = (number: number): GrammarEntry | undefined => lookUp(GLSL_STD_450, number);

export const findEnumerant = (kind: string, value: number): GrammarEntry | undefined =>
  lookUp(VALUE_ENUMS[kind] ?? BIT_ENUMS[kind], value);

export const isBitEnum = (kind: string): boolean => kind in BIT_ENUMS;
