// Strings that hold a whole shader in Rust, C, C++, Go and Python.
import type { FileRange, Piece } from '../../pieces.js';
import { hasEntryPoint, isDeclarations, isPlainlyWgsl, namesStage } from '../recognize.js';
import { ESCAPE, flatten, rangeOf, readLiteral, unescaped } from '../text.js';
import type { Findings, HostShader, Template } from '../types.js';
import { argumentsOf, type Chain, chainsOf, isLiteral } from './chains.js';
import type { Format, Language, Literal } from './literals.js';

const FIELDS: Record<Format, RegExp> = {
  braces: /\{\{|\}\}|\{(?:[^{}\n]|\{[^{}\n]*\}){0,1000}\}/,
  percent: /%%|%(?:\(\w+\)|\[\d+\])?[-+#0]?\d*(?:\.\d+)?(?:ll|[lz])?[a-zA-Z]/,
};
const APPENDED =
  /(?:\+=|<<|\b(?:push_str|push_back|append|WriteString|concat!)\(|\bwrite(?:ln)?!\([^,]*,|\bFprintf\([^,]*,)\s*&?(?:format!\(\s*|fmt\.Sprintf\(\s*)?$/;
const CONVERSION = /^(?:std::(?:to_)?string|str|strconv\.Itoa)\((\w+)\)$|^&?(\w+)(?:\.c_str\(\))?$/;

/** Gives the pieces that an expression of the host stands for. */
type Fill = (code: string, from: FileRange) => Piece[];

const leaveOpen: Fill = (code, from) => [
  { kind: 'hole', from, reason: `'${code}' is not known until the program runs` },
];

class NativeFile {
  readonly shaders: Chain[];
  readonly unclosed: number | undefined;
  /** The chain that each name is set to, unless there are several. */
  private readonly named = new Map<string | undefined, Chain | undefined>();
  private readonly integers = new Map<string, string | undefined>();
  /** The variables that are appended to. */
  private readonly growing: Set<string | undefined>;

  constructor(
    private readonly language: Language,
    private readonly file: string,
    private readonly source: string,
  ) {
    const { chains, unclosed } = chainsOf(language, source);
    this.unclosed = unclosed;
    for (const chain of chains) this.named.set(chain.name, this.named.has(chain.name) ? undefined : chain);
    for (const [, name = '', value = ''] of source.matchAll(/\b([A-Z]\w*)(?:: ?\w+)? = (.*)/g)) {
      this.integers.set(
        name,
        this.integers.has(name) ? undefined : /^([1-9]\d*|0)\s*(?:;|$|#|\/\/)/.exec(value)?.[1],
      );
    }
    const appends = source.matchAll(/\b(\w+)\s*(?:\+=\s*(?![\s\d])|\.(?:push_str|append)\()/g);
    this.growing = new Set(Array.from(appends, ([, name]) => name));
    this.shaders = chains.filter((chain) => {
      if (!namesStage(source.slice(...chain.bounds))) return false;
      const text = flatten(this.piecesOf(chain, leaveOpen));
      return hasEntryPoint(text) && isPlainlyWgsl(text) && (!this.isPart(chain) || isDeclarations(text));
    });
  }

  shaderOf(chain: Chain): HostShader {
    const includes: FileRange[] = [];
    const fill: Fill = (code, from) => {
      const [, converted, name = converted ?? code] = CONVERSION.exec(code) ?? [];
      const integer = this.integers.get(name);
      if (integer) return [{ kind: 'computed', text: integer, from }];
      const constant = this.named.get(name);
      const isPlain =
        constant && constant !== chain && !this.isPart(constant) && /^ *(?:[;\r\n]|$)/.test(constant.after);
      if (!isPlain) return leaveOpen(code, from);
      // Shaders that name one another would each be left to the other.
      if (!this.shaders.includes(constant) || constant.bounds[0] < chain.bounds[0]) {
        includes.push(rangeOf(this.file, ...constant.bounds));
      }
      return this.piecesOf(constant, leaveOpen);
    };
    const variants = [this.piecesOf(chain, fill)];
    const [at, isFragment] = [rangeOf(this.file, ...chain.bounds), this.isPart(chain)];
    return {
      at,
      name: chain.name,
      variants,
      includes,
      isFragment,
      isGuessed: false,
      mayBeJoined: !isFragment,
    };
  }

  templatesOf(chain: Chain): Template[] {
    const format = this.formatOf(chain);
    return chain.links.filter(isLiteral).map((literal) => {
      const pieces = this.read(literal, format);
      return {
        at: rangeOf(this.file, ...literal.inner),
        slots: pieces.filter(({ kind }) => kind === 'hole').map(({ from }) => from),
        hasEscapes: pieces.some(({ kind }) => kind === 'computed'),
      };
    });
  }

  /** Whether the chain is appended to some text, or starts a variable that is then appended to. */
  private isPart({ name, before }: Chain): boolean {
    return APPENDED.test(before) || (name !== undefined && this.growing.has(name));
  }

  private piecesOf(chain: Chain, fill: Fill): Piece[] {
    const format = this.formatOf(chain);
    const given = format ? argumentsOf(chain) : [];
    // Fields before the first literal would take arguments too.
    let position = chain.links[0] === chain.first ? 0 : Number.NaN;
    const argumentFor = (field: string): string => {
      if (/^%[^([]*$|^\{(?::.*)?\}$/.test(field)) {
        const argument = given[position++];
        return argument !== undefined && /^(?:%[sdvu]|\{\})$/.test(field) ? argument : field;
      }
      const name = /^\{(\w+)\}$/.exec(field)?.[1];
      if (name === undefined) return field;
      const named = given.find(
        (argument) => argument.split('=')[0]?.trim() === name && argument.includes('='),
      );
      // A local variable may hide a constant of its name, unless that is in capitals.
      return named?.split('=')[1]?.trim() ?? (/^[A-Z]/.test(name) ? name : field);
    };
    const textAt = ({ offset, length }: FileRange) => this.source.slice(offset, offset + length);
    return chain.links.flatMap((link) => {
      if (!isLiteral(link)) return fill(this.source.slice(...link), rangeOf(this.file, ...link));
      return this.read(link, format).flatMap((piece) =>
        piece.kind === 'hole' ? fill(argumentFor(textAt(piece.from)), piece.from) : [piece],
      );
    });
  }

  /** The pieces of one literal, with a hole for each field. */
  private read({ opening, inner, isRaw }: Literal, chainFormat: Format | undefined): Piece[] {
    const format = this.language.interpolates?.(opening) ? 'braces' : chainFormat;
    const specials = [...(isRaw ? [] : [ESCAPE]), ...(format ? [FIELDS[format]] : [])];
    const special = RegExp(specials.map(({ source }) => source).join('|') || '(?!)', 'g');
    return readLiteral(this.file, this.source, inner, special, (match, from): Piece => {
      if (match.startsWith('\\')) return unescaped(match, from);
      const isDoubled = match === '{{' || match === '}}' || match === '%%';
      return isDoubled
        ? { kind: 'computed', text: match.slice(1), from }
        : { kind: 'hole', from, reason: '' };
    });
  }

  private formatOf({ before, after, bounds }: Chain): Format | undefined {
    const format = this.language.formatOf(before, after);
    if (format) return format;
    // A template that is formatted somewhere else shows it, in ways that WGSL has no reason for.
    const text = this.source.slice(...bounds);
    if (/\{\{[ \t]*\r?\n/.test(text) && !/[^{]\{[ \t]*\r?\n/.test(text)) return 'braces';
    return /[(<,=] ?%[\d.]*[dsvfgu]| %% |^%s$/m.test(text) ? 'percent' : undefined;
  }
}

export function nativeShaders(language: Language, file: string, source: string): Findings {
  const native = new NativeFile(language, file, source);
  const shaders = native.shaders.map((chain) => native.shaderOf(chain));
  const { unclosed } = native;
  if (unclosed === undefined || !namesStage(source.slice(unclosed))) return { shaders, problems: [] };
  const message = 'the shader in this string cannot be checked: the string is never closed';
  return { shaders, problems: [{ code: 'host-syntax', message, at: rangeOf(file, unclosed, unclosed + 1) }] };
}

export function nativeTemplates(language: Language, file: string, source: string): Template[] {
  const native = new NativeFile(language, file, source);
  return native.shaders.flatMap((chain) => native.templatesOf(chain));
}
