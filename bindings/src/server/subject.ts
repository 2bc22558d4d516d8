// The document that a request is about, and the expanded texts through which the editor services see it.
import { type DeclaredSymbol, type Options, symbols } from 'umber-wgsl/editor';
import type { Location, Range } from 'vscode-languageserver';
import type { TextDocument } from 'vscode-languageserver-textdocument';
import { readSource, withoutDirectives } from '../project/dialects/source.js';
import { Expansion } from '../project/expansion.js';
import { isHostFile } from '../project/hosts/index.js';
import type { FileRange, Link, Project, Shader } from '../project/index.js';
import { contains, endOf, MappedText } from '../project/mapped-text.js';
import type { Workspace } from './workspace.js';

/** One text of a shader, as the arguments of a service. */
export interface View {
  shader: Shader;
  expansion: Expansion;
  text: string;
  options: Options;
}

/** A place in a view. */
export interface Cursor extends View {
  offset: number;
}

/** A file that many shaders include looks much the same in each. */
const MAX_INCLUDERS = 4;

/** Between them, they hold every branch that can be taken. */
export function viewsOf(workspace: Workspace, project: Project, shader: Shader): View[] {
  return workspace.remember(`views:${project.root}:${shader.id}`, () =>
    project
      .expansions(shader)
      .flatMap((each) => withModulesTurnedOver(project, shader, each))
      .map((expansion) => ({
        shader,
        expansion,
        text: expansion.text,
        options: { ...project.configuration.device, holes: expansion.holesOption },
      })),
  );
}

/**
 * An expansion has the conditions of imported modules on, which may take away what the shader uses. This
 * adds one that has them off, and puts the sounder first.
 */
function withModulesTurnedOver(project: Project, shader: Shader, expansion: Expansion): Expansion[] {
  const files = new Set([...shader.files, ...expansion.branches.map(({ at }) => at.file)]);
  const on = [...expansion.questions].filter(([, { answer }]) => answer);
  const own = on.filter(([, { at }]) => files.has(at.file));
  if (own.length === on.length) return [expansion];
  const other = project.expand(shader, { defines: Object.fromEntries(own.map(([name]) => [name, true])) });
  return [expansion, other].sort((a, b) => a.holes.length - b.holes.length);
}

/** Of a shader's file with all of its branches at once, which costs no expansion. */
export function outlineOf(project: Project, file: string): DeclaredSymbol[] {
  const text = MappedText.ofFile(file, project.read(file) ?? '');
  return symbols(withoutDirectives(readSource(file, text, project.configuration)));
}

export class Subject {
  readonly project: Project;

  constructor(
    readonly workspace: Workspace,
    readonly file: string,
    readonly document: TextDocument,
  ) {
    this.project = workspace.projectOf(file);
  }

  get text(): string {
    return this.project.read(this.file) ?? '';
  }

  get views(): View[] {
    const { workspace, project, file } = this;
    const shaders = project.shaders([file]);
    const chosen = isHostFile(file) ? shaders : shaders.slice(0, MAX_INCLUDERS);
    const views = chosen.flatMap((shader) => viewsOf(workspace, project, shader));
    const whole = views.filter(({ expansion }) => !expansion.isBroken);
    return whole.length > 0 || isHostFile(file) ? whole : [this.#asWritten()];
  }

  /** The includes and imports that are written in this document. */
  get links(): Link[] {
    const own = this.views.flatMap(({ expansion }) =>
      expansion.links.filter(({ at }) => at.file === this.file),
    );
    return [...new Map(own.map((link) => [link.at.offset, link])).values()];
  }

  linkAt(offset: number): Link | undefined {
    return this.links.find(({ at }) => contains(at, { file: this.file, offset, length: 0 }));
  }

  /** None outside a shader. An alias or a macro leads to the start of what it stands for. */
  cursorsAt(offset: number): Cursor[] {
    const { file } = this;
    return this.views.flatMap((view) => {
      const computed = view.expansion.segments.find(
        ({ kind, from }) =>
          kind === 'computed' && from.file === file && from.offset <= offset && offset < endOf(from),
      );
      const inView = computed
        ? isHostFile(file)
          ? undefined
          : computed.offset
        : view.expansion.fromFile(file, offset)[0];
      return inView === undefined ? [] : { ...view, offset: inView };
    });
  }

  /** The first answer that a service has, with the cursor that gave it. */
  ask<T>(
    offset: number,
    service: (text: string, offset: number, options: Options) => T | null,
  ): [T, Cursor] | [] {
    for (const cursor of this.cursorsAt(offset)) {
      const answer = service(cursor.text, cursor.offset, cursor.options);
      if (answer) return [answer, cursor];
    }
    return [];
  }

  rangeOf(at: { offset: number; length: number }): Range {
    return this.workspace.rangeOf(this.project, { file: this.file, offset: at.offset, length: at.length });
  }

  locationOf(at: FileRange): Location {
    return this.workspace.locationOf(this.project, at);
  }

  /** While a directive is half typed. */
  #asWritten(): View {
    const { file, text } = this;
    const expansion = new Expansion();
    expansion.add('written', text, { file, offset: 0, length: text.length });
    return { shader: { id: file, file, files: [file] }, expansion, text, options: {} };
  }
}
