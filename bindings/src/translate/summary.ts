// Reads the fields that src/api/serve_translate.cpp puts before the code.
import type { AddedValue, Attribute, TranslatedBinding, Translation } from './types.js';

const ZERO = 48;

class Fields {
  readonly #text: string;
  #at = 0;

  constructor(text: string) {
    this.#text = text;
  }

  text<Text extends string>(): Text {
    const start = this.#at;
    this.#at = this.#text.indexOf('\t', start) + 1;
    return this.#text.slice(start, this.#at - 1) as Text;
  }

  number(): number {
    let value = 0;
    for (
      let unit = this.#text.charCodeAt(this.#at++);
      unit >= ZERO;
      unit = this.#text.charCodeAt(this.#at++)
    ) {
      value = value * 10 + unit - ZERO;
    }
    return value;
  }

  /** An empty field is a number that does not apply. */
  optionalNumber(): number | undefined {
    const start = this.#at;
    const value = this.number();
    return this.#at === start + 1 ? undefined : value;
  }

  rest(): string {
    return this.#text.slice(this.#at);
  }

  list<Item>(read: (fields: Fields) => Item): Item[] {
    const items: Item[] = [];
    for (let count = this.number(); count > 0; count--) items.push(read(this));
    return items;
  }
}

/** Gives `result` the members that its `code` starts with, and leaves that only the code. */
export function readSummary(result: Pick<Translation, 'code'> & Partial<Translation>): void {
  const fields = new Fields(result.code);
  result.entryPoint = fields.text();
  result.stage = fields.text<Translation['stage']>();
  if (result.stage === 'compute') result.workgroupSize = [fields.number(), fields.number(), fields.number()];
  result.bindings = fields.list(readBinding);
  result.added = fields.list(readAddedValue);
  result.attributes = fields.list(readAttribute);
  result.extensions = fields.list(readText);
  const profile = fields.text();
  const flags = fields.list(readText);
  if (profile !== '') {
    result.profile = profile;
    result.flags = flags;
  }
  if (fields.number() !== 0) result.provokingVertex = 'first';
  const clipDistances = fields.number();
  if (clipDistances !== 0) result.clipDistances = clipDistances;
  result.code = fields.rest();
}

function readText(fields: Fields): string {
  return fields.text();
}

function readBinding(fields: Fields): TranslatedBinding {
  const binding: TranslatedBinding = {
    group: fields.number(),
    binding: fields.number(),
    kind: fields.text(),
    name: fields.text(),
    slot: fields.number(),
    variable: fields.text(),
  };
  const space = fields.number();
  const registerKind = fields.text<'' | 'b' | 's' | 't' | 'u'>();
  if (registerKind !== '') {
    binding.space = space;
    binding.register = `${registerKind}${binding.slot}`;
  }
  const size = fields.optionalNumber();
  if (size !== undefined) binding.size = size;
  const textureTarget = fields.text<'' | NonNullable<TranslatedBinding['textureTarget']>>();
  if (textureTarget !== '') binding.textureTarget = textureTarget;
  const samplerGroup = fields.optionalNumber();
  const samplerBinding = fields.number();
  if (samplerGroup !== undefined) binding.sampler = { group: samplerGroup, binding: samplerBinding };
  return binding;
}

function readAddedValue(fields: Fields): AddedValue {
  const added: AddedValue = { kind: fields.text(), name: fields.text() };
  for (const key of ['group', 'binding', 'slot', 'space', 'offset', 'size'] as const) {
    const value = fields.optionalNumber();
    if (value !== undefined) added[key] = value;
  }
  return added;
}

function readAttribute(fields: Fields): Attribute {
  return { location: fields.number(), name: fields.text(), variable: fields.text(), type: fields.text() };
}
