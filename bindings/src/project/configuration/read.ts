// From the text of a configuration to its values, and to a message at the place of each mistake.
import { getNodeValue, type Node, type ParseError, parseTree, printParseErrorCode } from 'jsonc-parser';
import type { Problem } from '../pieces.js';
import { didYouMean, quoted } from '../wording.js';
import { type JsonType, SCHEMA, type Schema } from './schema.js';
import { type Configuration, DEFAULTS } from './types.js';

export interface ReadConfiguration {
  /** The defaults, if there are problems. */
  configuration: Configuration;
  problems: Problem[];
  /** For the places of values. */
  tree?: Node | undefined;
}

type Complain = (node: Pick<Node, 'offset' | 'length'>, message: string) => void;

export function readConfiguration(file: string, text: string): ReadConfiguration {
  const problems: Problem[] = [];
  const complain: Complain = ({ offset, length }, message) =>
    problems.push({ code: 'invalid-configuration', message, at: { file, offset, length } });

  const errors: ParseError[] = [];
  const tree = parse(text, errors);
  const [error] = errors;
  if (error) {
    // The parser counts one character too many in a comment that is not closed.
    const length = Math.min(error.length, text.length - error.offset);
    complain({ offset: error.offset, length }, `this is not valid JSON: ${describeSyntaxError(error)}`);
  } else if (!tree) complain({ offset: 0, length: 0 }, 'the configuration is nested too deeply');
  else holdTo(SCHEMA, tree, 'the configuration', complain);

  if (!tree || problems.length > 0) return { configuration: DEFAULTS, problems };
  return { configuration: { ...DEFAULTS, ...getNodeValue(tree) }, problems, tree };
}

function parse(text: string, errors: ParseError[]): Node | undefined {
  try {
    return parseTree(text, errors, { allowTrailingComma: true });
  } catch (error) {
    if (error instanceof RangeError) return undefined;
    throw error;
  }
}

function describeSyntaxError({ error }: ParseError): string {
  return printParseErrorCode(error)
    .replace(/\B[A-Z]/g, ' $&')
    .toLowerCase();
}

const TYPE_NAMES: Record<JsonType, string> = {
  object: 'an object',
  array: 'a list',
  string: 'a string',
  number: 'a number',
  integer: 'a whole number',
  boolean: 'a boolean',
  null: 'null',
};

/** Completes "must be …". */
function describe(schema: Schema): string {
  if (schema.anyOf) return schema.anyOf.map(describe).join(', or ');
  if (schema.enum) return quoted(schema.enum.map(String), 'or');
  const { type = [], minimum, maximum, minLength, minItems, patternErrorMessage } = schema;
  const types = [type].flat().map((each) => TYPE_NAMES[each]);
  if (maximum !== undefined) return `${types} from ${minimum} to ${maximum}`;
  if (minimum !== undefined) return `${types}, ${minimum} or more`;
  if (minLength || minItems) return `${types} that is not empty`;
  return patternErrorMessage ?? types.join(' or ');
}

/** Looks at the value itself, and not at what it holds. */
function fits(schema: Schema, node: Node): boolean {
  if (schema.anyOf) return schema.anyOf.some((each) => fits(each, node));
  if (schema.enum) return schema.enum.includes(node.value);
  const { type, minimum = -Infinity, maximum = Infinity, minLength = 0, minItems = 0, pattern = '' } = schema;
  if (
    ![type].flat().some((each) => (each === 'integer' ? Number.isInteger(node.value) : each === node.type))
  ) {
    return false;
  }
  if (node.type === 'number') return node.value >= minimum && node.value <= maximum;
  if (node.type === 'string') return node.value.length >= minLength && RegExp(pattern).test(node.value);
  return (node.children?.length ?? 0) >= minItems;
}

function holdTo(schema: Schema, node: Node, subject: string, complain: Complain): void {
  if (!fits(schema, node)) {
    const hint = node.type === 'string' ? didYouMean(node.value, schema.enum?.map(String) ?? []) : '';
    complain(node, `${subject} must be ${describe(schema)}${hint}`);
  } else if (node.type === 'object') {
    holdMembersTo(schema, node, subject, complain);
  } else if (schema.items) {
    for (const item of node.children ?? []) holdTo(schema.items, item, `an item of ${subject}`, complain);
  }
}

function holdMembersTo(schema: Schema, node: Node, subject: string, complain: Complain): void {
  const properties = new Map(Object.entries(schema.properties ?? {}));
  const seen = new Set<string>();
  let hasUnknownKey = false;
  for (const member of node.children ?? []) {
    const [key, value] = member.children as [Node, Node];
    if (seen.has(key.value)) complain(key, `'${key.value}' is given twice`);
    seen.add(key.value);
    if (schema.propertyNames) holdTo(schema.propertyNames, key, `a key of ${subject}`, complain);
    const valueSchema = properties.get(key.value) ?? schema.additionalProperties;
    if (valueSchema) {
      holdTo(valueSchema, value, `'${key.value}'`, complain);
    } else {
      const known = [...properties.keys()].filter((name) => name !== '$schema');
      const hint = didYouMean(key.value, known) || `; it takes ${quoted(known, 'and')}`;
      complain(key, `${subject} has no key '${key.value}'${hint}`);
      hasUnknownKey = true;
    }
  }
  const missing = schema.required?.find((name) => !seen.has(name));
  if (missing && !hasUnknownKey) complain(node, `${subject} needs the key '${missing}'`);
}
