// What the protocol calls each kind of name.
import type { SymbolKind as Kind } from 'umber-wgsl/editor';
import { CompletionItemKind as Item, SymbolKind as Outline } from 'vscode-languageserver';

export const TOKEN_TYPES = [
  'function',
  'parameter',
  'variable',
  'struct',
  'type',
  'property',
  'enumMember',
  'decorator',
  'keyword',
] as const;
export const TOKEN_MODIFIERS = ['declaration', 'readonly', 'defaultLibrary'] as const;

interface Names {
  item: Item;
  symbol: Outline;
  token: (typeof TOKEN_TYPES)[number];
  modifier?: (typeof TOKEN_MODIFIERS)[number];
}

const CONSTANT: Names = {
  item: Item.Constant,
  symbol: Outline.Constant,
  token: 'variable',
  modifier: 'readonly',
};
const FUNCTION: Names = { item: Item.Function, symbol: Outline.Function, token: 'function' };
const VARIABLE: Names = { item: Item.Variable, symbol: Outline.Variable, token: 'variable' };
const TYPE: Names = { item: Item.Class, symbol: Outline.Class, token: 'type' };
const MEMBER: Names = { item: Item.Field, symbol: Outline.Field, token: 'property' };
const ENUMERANT: Names = { item: Item.EnumMember, symbol: Outline.EnumMember, token: 'enumMember' };

export const KINDS: Record<Kind, Names> = {
  function: FUNCTION,
  parameter: { ...VARIABLE, token: 'parameter' },
  var: VARIABLE,
  let: { ...VARIABLE, modifier: 'readonly' },
  const: CONSTANT,
  override: CONSTANT,
  struct: { item: Item.Struct, symbol: Outline.Struct, token: 'struct' },
  alias: TYPE,
  member: MEMBER,
  swizzle: MEMBER,
  'builtin-function': { ...FUNCTION, modifier: 'defaultLibrary' },
  'builtin-type': { ...TYPE, modifier: 'defaultLibrary' },
  'builtin-value': ENUMERANT,
  enumerant: ENUMERANT,
  attribute: { item: Item.Property, symbol: Outline.Property, token: 'decorator' },
  keyword: { item: Item.Keyword, symbol: Outline.Key, token: 'keyword' },
};
