// The shaders of a JavaScript, TypeScript, HTML, Vue or Svelte file.
import type { FileRange } from '../pieces.js';
import { MAX_CHARACTERS, TooLong } from './evaluate/run.js';
import { type Variant, variantsOf } from './evaluate/variants.js';
import { Workspace } from './evaluate/workspace.js';
import { hasEntryPoint, isDeclarations, isGlsl, isPlainlyWgsl, namesStage } from './recognize.js';
import { type Module, parseModule } from './script/module.js';
import type { Root } from './script/roots.js';
import { declaredName, endOf, type Literal, type Node, nameOf, parentOf, startOf } from './script/syntax.js';
import { flatten, type Part, rangeOf, textOf, toPieces, written } from './text.js';
import type { Findings, HostReader, HostShader, Template } from './types.js';

const MAX_VARIANTS = 16;

const keyOf = ({ file, offset, length }: FileRange) => `${file}:${offset}+${length}`;

export function scriptShaders(file: string, source: string, reader: HostReader): Findings {
  const module = parseModule(file, source);
  const workspace = new Workspace(reader, module);
  const shaders = shaderElements(module).map(({ at, id }) => elementShader(module, at, id));
  const problems = [...module.problems];
  for (const root of module.roots.all) {
    try {
      shaders.push(
        ...shadersOf(
          root,
          variantsOf(workspace, root, module, (parts) => isCheckable(root, parts)),
        ),
      );
    } catch (error) {
      if (!(error instanceof TooLong)) throw error;
      const message = `this shader grows past the limit of ${MAX_CHARACTERS} characters`;
      problems.push({ code: 'expansion-too-large', message, at: root.at });
      // The strings that take this one in would only say the same.
      break;
    }
  }
  return { shaders: shaders.filter((shader) => shader !== undefined), problems };
}

function shaderElements({ file, source, elements }: Module): { at: FileRange; id: string | undefined }[] {
  return elements
    .filter(
      ({ language, start, end }) =>
        language === 'wgsl' || (language === 'other' && isPlainlyWgsl(source.slice(start, end))),
    )
    .map(({ start, end, id }) => ({ at: rangeOf(file, start, end), id }));
}

function elementShader({ source }: Module, at: FileRange, name: string | undefined): HostShader | undefined {
  const piece = written(at.file, source, at.offset, at.offset + at.length);
  const isWhole = hasEntryPoint(textOf(piece));
  if (!isWhole && !isDeclarations(textOf(piece))) return undefined;
  return {
    at,
    name,
    variants: [[piece]],
    includes: [],
    isFragment: !isWhole,
    isGuessed: false,
    mayBeJoined: isWhole,
  };
}

/** One helper may make the modules of many shaders: they are told apart by the string that has the entry point. */
function shadersOf(root: Root, variants: Variant[]): HostShader[] {
  const groups = new Map<string, Variant[]>();
  for (const variant of variants) {
    const main = root.role === 'module' && variant.parts.find((part) => namesStage(textOf(part)))?.owner;
    const key = main ? keyOf(main) : '';
    groups.set(key, [...(groups.get(key) ?? []), variant]);
  }
  return Array.from(groups.values(), (all) => {
    const group = all.slice(0, MAX_VARIANTS);
    const isGuessed = group.some((variant) => variant.isGuessed);
    const isWhole = root.role !== 'part' && group.some(({ parts }) => hasEntryPoint(flatten(parts)));
    const owners = new Map(
      group.flatMap(({ parts }) => parts.flatMap(({ owner }) => (owner ? [[keyOf(owner), owner]] : []))),
    );
    owners.delete(keyOf(root.at));
    return {
      at: root.at,
      name: holderName(root.node),
      variants: group.map(({ parts }) => toPieces(parts, isGuessed)),
      includes: group.some(({ parts }) => isRecursive(root, parts)) ? [] : [...owners.values()],
      hasMoreVariants: all.length > group.length,
      isFragment: !isWhole && root.role !== 'module',
      isGuessed,
      mayBeJoined: isWhole && root.role !== 'module',
    };
  });
}

/** Shaders that take one another in would each be left to the other. */
function isRecursive({ at }: Root, parts: readonly Part[]): boolean {
  const [first, ...rest] = parts.filter(({ owner }) => owner === at);
  return rest.some(({ from }) => from.offset === first?.from.offset);
}

function isCheckable({ role }: Root, parts: readonly Part[]): boolean {
  const text = flatten(parts);
  if (role === 'part') return isDeclarations(text);
  if (role === 'text')
    return parts.every(({ kind }) => kind === 'hole') || hasEntryPoint(text) || isDeclarations(text);
  const filled = parts.filter((part) => textOf(part).trim() !== '');
  // A file that is passed on as it is gets checked as a file.
  const isOneFile = filled.length === 1 && filled[0]?.from.offset === 0;
  return filled.some(({ kind }) => kind === 'written') && !isOneFile && !isGlsl(text);
}

/** The constant or the function that holds an expression. */
function holderName(node: Node): string | undefined {
  if (node.type === 'Identifier') return node.name;
  for (let outer: Node | undefined = node; outer; outer = parentOf(outer)) {
    const name = declaredName(outer);
    if (name !== undefined && name !== 'code') return name;
  }
  return nameOf(node);
}

export function scriptTemplates(file: string, source: string): Template[] {
  const module = parseModule(file, source);
  const elements = shaderElements(module).map(({ at }) => ({ at, slots: [], hasEscapes: false }));
  const literals = module.roots.literals.map((literal) => templateOf(module, literal));
  return [...elements, ...literals].sort((a, b) => a.at.offset - b.at.offset);
}

function templateOf({ file, source }: Module, literal: Literal): Template {
  const at = rangeOf(file, startOf(literal) + 1, endOf(literal) - 1);
  if (literal.type === 'StringLiteral') {
    return { at, slots: [], hasEscapes: source.slice(at.offset, at.offset + at.length).includes('\\') };
  }
  const { quasis } = literal;
  const slots = quasis.slice(1).map((quasi, i) => rangeOf(file, endOf(quasis[i] ?? quasi), startOf(quasi)));
  return { at, slots, hasEscapes: quasis.some(({ value }) => value.raw.includes('\\')) };
}
