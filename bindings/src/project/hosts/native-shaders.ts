// Strings that hold a whole shader in Rust, C++, Go and Python.
import type { FileRange, Piece } from '../pieces.js';
import { type Language, type Literal, literalsOf } from './native/literals.js';
import { hasEntryPoint, isDeclarations, isPlainlyWgsl, namesStage } from './recognize.js';
import { ESCAPE, flatten, rangeOf, readLiteral, unescaped } from './text.js';
import type { Findings, HostShader, Template } from './types.js';

const FIELDS = {
  braces: /\{\{|\}\}|\{(?:[^{}\n]|\{[^{}\n]*\})*\}/,
  percent: /%%|%(?:\(\w+\)|\[\d+\])?[-+#0]?\d*(?:\.\d+)?(?:ll|[lz])?[a-zA-Z]/,
};
/** How far from a string the code is read that tells how it is used. */
const CONTEXT = 200;
const OPERAND = String.raw`[\w:.]+(?:\([^;{}"]*?\))?`;
const JOINT = /^\s*$|^\)?\s*(?:\+|<<)\s*(?:([^;{}=]+?)\s*(?:\+|<<)\s*)?(?:std::string\()?$/d;
const PREFIX = RegExp(String.raw`(${OPERAND})\s*\+\s*$`, 'd');
const SUFFIX = RegExp(String.raw`^\)?\s*(?:\+|<<)\s*&?(${OPERAND})`, 'd');
const APPENDED =
  /(?:\+=|<<|\b(?:push_str|push_back|append|WriteString|concat!)\(|\bwrite(?:ln)?!\([^,]*,)\s*&?(?:format!\(\s*)?$/;
const DECLARED = /(\w+)(?:\[\])?\s*(?::[^=;\n]*|\bstring\s*)?:?=\s*(?:\w+!\s*[({]\s*|\(\s*)?$/;

/** Literals that the code joins into one string. */
type Chain = [Literal, ...Literal[]];

class NativeFile {
  readonly chains: Chain[] = [];
  readonly unclosed: number | undefined;
  /** The chain that each name is set to, unless there are several. */
  private readonly named = new Map<string | undefined, Chain | undefined>();

  constructor(
    private readonly language: Language,
    private readonly file: string,
    private readonly source: string,
  ) {
    const { literals, unclosed } = literalsOf(language, source);
    this.unclosed = unclosed;
    for (const literal of literals) {
      const chain = this.chains.at(-1);
      if (chain && this.joint(lastOf(chain), literal)) chain.push(literal);
      else this.chains.push([literal]);
    }
    for (const chain of this.chains) {
      const name = this.nameOf(chain);
      this.named.set(name, this.named.has(name) ? undefined : chain);
    }
  }

  before({ outer: [start] }: Literal): string {
    return this.source.slice(Math.max(0, start - CONTEXT), start);
  }

  after({ outer: [, end] }: Literal): string {
    return this.source.slice(end, end + CONTEXT);
  }

  nameOf([first]: Chain): string | undefined {
    const before = this.before(first);
    return before.includes('=') ? DECLARED.exec(before.slice(-80))?.[1] : undefined;
  }

  rangeOf(chain: Chain): FileRange {
    return rangeOf(this.file, chain[0].outer[0], lastOf(chain).outer[1]);
  }

  textOf({ inner }: Literal): string {
    return this.source.slice(...inner);
  }

  /** Whether the chain is appended to some text, or starts a variable that is then appended to. */
  isPart(chain: Chain): boolean {
    const name = this.nameOf(chain);
    const grows = name && RegExp(String.raw`\b${name}\s*(?:\+=|\.(?:push_str|append)\()`);
    return (
      APPENDED.test(this.before(chain[0])) || (!!grows && grows.test(this.source.slice(chain[0].outer[1])))
    );
  }

  /** A constant that the chain names is filled in if `includes` is given, which then lists it. */
  piecesOf(chain: Chain, includes?: FileRange[]): Piece[] {
    const operand = (match: RegExpExecArray | null, offset: number): Piece[] => {
      const [start, end] = match?.indices?.[1] ?? [];
      if (start === undefined || end === undefined) return [];
      return this.valueOf(match?.[1] ?? '', rangeOf(this.file, offset + start, offset + end), includes);
    };
    const [first, last] = [chain[0], lastOf(chain)];
    const before = this.before(first);
    return [
      ...operand(/\+\s*$/.test(before) ? PREFIX.exec(before) : null, first.outer[0] - before.length),
      ...chain.flatMap((literal, i) => {
        const next = chain[i + 1];
        return [
          ...this.read(literal, includes),
          ...operand(next ? this.joint(literal, next) : null, literal.outer[1]),
        ];
      }),
      ...operand(SUFFIX.exec(this.after(last)), last.outer[1]),
    ];
  }

  /** The pieces of one literal. A field is a hole, or what `includes` allows. */
  read(literal: Literal, includes?: FileRange[]): Piece[] {
    const format = this.formatOf(literal);
    const specials = [...(literal.isRaw ? [] : [ESCAPE]), ...(format ? [FIELDS[format]] : [])];
    const special = RegExp(specials.map(({ source }) => source).join('|') || '(?!)', 'g');
    const pieces = readLiteral(this.file, this.source, literal.inner, special, (match, from): Piece => {
      if (match.startsWith('\\')) return unescaped(match, from);
      if (match === '{{' || match === '}}' || match === '%%')
        return { kind: 'computed', text: match.slice(1), from };
      return { kind: 'hole', from, reason: `the host formats '${match}'` };
    });
    return pieces.flatMap((piece) => {
      const { offset, length } = piece.from;
      const name =
        piece.kind === 'hole' && /^\{([A-Z]\w*)\}$/.exec(this.source.slice(offset, offset + length))?.[1];
      return name ? this.valueOf(name, piece.from, includes) : [piece];
    });
  }

  private formatOf(literal: Literal): keyof typeof FIELDS | undefined {
    const format = this.language.formatOf(literal.opening, this.before(literal), this.after(literal));
    if (format) return format;
    // A template that is formatted somewhere else shows it: WGSL has no reason to open a body with two braces.
    const text = this.textOf(literal);
    if (/\{\{[ \t]*\r?\n/.test(text) && !/[^{]\{[ \t]*\r?\n/.test(text)) return 'braces';
    return /[(<,=]\s*%[\d.]*[dsvfgu]/.test(text) ? 'percent' : undefined;
  }

  private valueOf(code: string, from: FileRange, includes: FileRange[] | undefined): Piece[] {
    const name = code.replace(/^(?:std::(?:to_)?string|str|strconv\.Itoa)\((\w+)\)$/, '$1');
    const chain = this.named.get(name);
    if (includes && chain && !this.isPart(chain) && /^\s*(?:;|\r?\n|$)/.test(this.after(lastOf(chain)))) {
      includes.push(this.rangeOf(chain));
      return this.piecesOf(chain);
    }
    const constant = /^[A-Z]\w*$/.test(name) && RegExp(String.raw`\b${name}\b[^=;\n(]*=(?!=)\s*(.*)`, 'g');
    const values =
      includes && constant ? Array.from(this.source.matchAll(constant), ([, value]) => value ?? '') : [];
    const integer = values.length === 1 && /^([1-9]\d*|0)\s*(?:;|$|#|\/\/)/.exec(values[0] ?? '')?.[1];
    if (integer) return [{ kind: 'computed', text: integer, from }];
    return [{ kind: 'hole', from, reason: `'${code}' is not known until the program runs` }];
  }

  private joint(left: Literal, right: Literal): RegExpExecArray | null {
    const [start, end] = [left.outer[1], right.outer[0]];
    return end - start > CONTEXT ? null : JOINT.exec(this.source.slice(start, end));
  }
}

const lastOf = (chain: Chain): Literal => chain.at(-1) ?? chain[0];

function shaderChains(native: NativeFile): Chain[] {
  return native.chains.filter((chain) => {
    if (!chain.some((literal) => namesStage(native.textOf(literal)))) return false;
    const text = flatten(native.piecesOf(chain));
    return hasEntryPoint(text) && isPlainlyWgsl(text) && (!native.isPart(chain) || isDeclarations(text));
  });
}

export function nativeShaders(language: Language, file: string, source: string): Findings {
  const native = new NativeFile(language, file, source);
  const shaders = shaderChains(native).map((chain): HostShader => {
    const includes: FileRange[] = [];
    const variants = [native.piecesOf(chain, includes)];
    const [at, isFragment] = [native.rangeOf(chain), native.isPart(chain)];
    return {
      at,
      name: native.nameOf(chain),
      variants,
      includes,
      isFragment,
      isGuessed: false,
      mayBeJoined: !isFragment,
    };
  });
  const { unclosed } = native;
  if (unclosed === undefined || !namesStage(source.slice(unclosed))) return { shaders, problems: [] };
  const message = 'the shader in this string cannot be checked: the string is never closed';
  return { shaders, problems: [{ code: 'host-syntax', message, at: rangeOf(file, unclosed, unclosed + 1) }] };
}

export function nativeTemplates(language: Language, file: string, source: string): Template[] {
  const native = new NativeFile(language, file, source);
  return shaderChains(native).flatMap((chain) =>
    chain.map((literal) => {
      const pieces = native.read(literal);
      return {
        at: rangeOf(file, ...literal.inner),
        slots: pieces.filter(({ kind }) => kind === 'hole').map(({ from }) => from),
        hasEscapes: pieces.some(({ kind }) => kind === 'computed'),
      };
    }),
  );
}
