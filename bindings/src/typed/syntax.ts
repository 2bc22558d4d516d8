// Pieces of JavaScript and TypeScript. No WGSL name has a `$`, so a name that has one never clashes with the shader's.

/** Some exports of a typed module: their code, and their declarations. */
export interface Part {
  js: string;
  dts: string;
}

/** The longest list that stays on one line. */
const MAX_LIST = 100;

/** Words that cannot name a value or a type, globals that the module refers to, and the module's own exports. */
const TAKEN = new Set(
  `arguments await break case catch class const continue debugger default delete do else enum eval export extends
  false finally for function if implements import in instanceof interface let new null package private protected
  public return static super switch this throw true try typeof var void while with yield
  abstract any as asserts bigint boolean declare infer intrinsic keyof never number object readonly string symbol
  type undefined unique unknown globalThis
  Array ArrayLike Record Float32Array Int32Array Uint16Array Uint32Array
  GPUBindGroup GPUBindGroupLayout GPUBuffer GPUBufferBinding GPUComputePipeline GPUDevice GPUExternalTexture
  GPUPipelineLayout GPURenderPipeline GPUSampler GPUTexture GPUTextureView
  Input Patch Views
  bindings buffers code constants createLayout entryPoints label layout overrides pipelineConstants Overrides`.split(
    /\s+/,
  ),
);

/** The name under which a struct is exported, from its key in the reflection. */
export function exportName(key: string): string {
  const name = /^\p{ID_Continue}+/u.exec(key)?.[0] as string;
  return TAKEN.has(name) || /^[bB]indGroup\d+$/.test(name) ? `${name}$` : name;
}

/** A string literal that is also safe inside a `<script>` and in a line comment. */
export function quote(text: string): string {
  return JSON.stringify(text).replace(
    /<(?=[!/])|[\u2028\u2029\p{Bidi_Control}]/gu,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

export function indent(lines: string[]): string[] {
  return lines.flatMap((line) => line.split('\n')).map((line) => `  ${line}`);
}

export function block(head: string, lines: string[]): string {
  return lines.length === 0 ? `${head} {}` : [`${head} {`, ...indent(lines), '}'].join('\n');
}

/** Items in brackets: on one line if they fit, and otherwise one a line. */
export function bracket(brackets: '[]' | '{}', items: string[]): string {
  const [open, close] = brackets;
  const line = items.join(', ');
  if (line.length > MAX_LIST || line.includes('\n')) {
    return [open, ...indent(items.map((item) => `${item},`)), close].join('\n');
  }
  return brackets === '{}' && line ? `{ ${line} }` : `${open}${line}${close}`;
}

/** Plain data as an expression or, with `modifier` 'readonly ', as its exact type. Each key is a WGSL name. */
export function literal(value: unknown, modifier: '' | 'readonly ' = ''): string {
  if (typeof value === 'string') return quote(value);
  if (typeof value !== 'object' || value === null) return String(value);
  if (Array.isArray(value)) {
    const elements = value.map((element) => literal(element, modifier));
    return modifier + bracket('[]', elements);
  }
  const members = Object.entries(value).filter(([, member]) => member !== undefined);
  return bracket(
    '{}',
    members.map(([key, member]) => `${modifier}${key}: ${literal(member, modifier)}`),
  );
}
