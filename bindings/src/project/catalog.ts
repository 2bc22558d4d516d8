// Which shaders a project has, and which files are part of each.
import path from 'node:path';
import type { Source } from './dialects/source.js';
import { hasEntryPoint } from './dialects/tokens.js';
import { isHostFile } from './hosts/index.js';
import { append } from './lists.js';
import type { FileRange } from './pieces.js';
import type { Sources } from './sources.js';
import type { Shader } from './types.js';

/** A shader, or a piece of others, before it is known which. */
interface Candidate {
  shader: Shader;
  /** The keys of the pieces that it takes in as text. */
  takesIn: string[];
}

export interface Catalog {
  shaders: Shader[];
  /** The shaders that each file is part of, as text. A module is part of none but its own. */
  byFile: Map<string, Shader[]>;
}

export const shaderOfFile = (file: string): Shader => ({ id: file, file, files: [file] });

/** A whole file goes by its path, and a string in it by its place. */
function keyOf({ file, offset, length }: FileRange): string {
  return isHostFile(file) ? `${file}\n${offset}:${length}` : file;
}

const fileOfKey = (key: string) => key.split('\n')[0] as string;

export function groupsOf(sources: Sources): Shader[] {
  return sources.configuration.groups.map((group) => {
    const files = group.map((name) => path.resolve(sources.root, name));
    const main = files.findLast((file) => hasEntryPoint(sources.of(file).code)) ?? (files.at(-1) as string);
    return { id: files.join('+'), file: main, files };
  });
}

/** What any branch of a text includes. */
function includesIn(sources: Sources, { directives, mapped }: Source): string[] {
  return directives.flatMap((directive) => {
    if (directive.kind !== 'include') return [];
    const found = sources.resolver.findInclude(mapped.toFile(directive).file, directive.path);
    return 'file' in found ? found.file : [];
  });
}

function includesOf(sources: Sources, file: string): string[] {
  return sources.memo.summary(`includes:${file}`, () => includesIn(sources, sources.of(file)));
}

export function embeddedShadersOf(sources: Sources, file: string): Candidate[] {
  return sources.memo.summary(`candidates:${file}`, () =>
    sources.embeddedIn(file).shaders.map(({ at, name, includes }, index) => {
      const shader: Shader = { id: `${file}#${index}`, file, files: [file], at, name };
      const included = sources.variantsOf(shader).flatMap((source) => includesIn(sources, source));
      return { shader, takesIn: [...includes.map(keyOf), ...included] };
    }),
  );
}

export function catalogOf(sources: Sources): Catalog {
  return sources.memo.get('catalog', () => {
    const { shaderFiles, hostFiles } = sources.included;
    const candidates = new Map<string, Candidate>();
    for (const shader of sources.memo.summary('groups', () => groupsOf(sources))) {
      candidates.set(`${shader.id}+`, { shader, takesIn: shader.files });
    }
    for (const file of shaderFiles)
      candidates.set(file, { shader: shaderOfFile(file), takesIn: includesOf(sources, file) });
    for (const each of hostFiles.flatMap((file) => embeddedShadersOf(sources, file))) {
      candidates.set(keyOf(each.shader.at as FileRange), each);
    }

    const takenInBy = (key: string) =>
      candidates.get(key)?.takesIn ?? (key.includes('\n') ? [] : includesOf(sources, key));
    const pieces = new Set([...candidates.values()].flatMap(({ takesIn }) => takesIn));
    const catalog: Catalog = { shaders: [], byFile: new Map() };
    const reached = new Set<string>();
    const admit = (key: string, shader: Shader) => {
      const parts = new Set([key]);
      for (const part of parts) for (const inner of takenInBy(part)) parts.add(inner);
      for (const part of parts) reached.add(part);
      parts.delete(key);
      catalog.shaders.push(shader);
      for (const file of new Set([shader.file, ...Array.from(parts, fileOfKey)])) {
        append(catalog.byFile, file, shader);
      }
    };
    for (const [key, { shader }] of candidates) if (!pieces.has(key)) admit(key, shader);
    // What is left includes itself, which its check will say.
    for (const [key, { shader }] of candidates) if (!reached.has(key)) admit(key, shader);
    return catalog;
  });
}
