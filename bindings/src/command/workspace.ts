// The projects that a command line reaches, and the texts of their files.
import fs from 'node:fs';
import path from 'node:path';
import { buffer } from 'node:stream/consumers';
import type { Sources } from '../driver/show.js';
import { attempt, FileError } from '../files/file-error.js';
import { realPath } from '../files/links.js';
import { TextFile } from '../files/text-file.js';
import { rewrite } from '../files/write.js';
import { CONFIGURATION_FILE, isInside, openProject, type Project } from '../project/index.js';
import { type Input, Search } from './inputs.js';

/** Inputs that are reported on together: all those of one configured project, or else a single file. */
export interface Unit {
  project: Project;
  inputs: Input[];
}

export class Workspace implements Sources {
  search: Search;
  units: Unit[] = [];
  /** The paths that could not be read. */
  failures: FileError[] = [];
  /** By the configuration's file. They last as long as `--watch` does. */
  readonly #projects = new Map<string | undefined, Project>();
  /** The files that are inputs themselves. These are read here, since one may be a pipe. */
  readonly #opened = new Map<string, { input: Input; bytes: Uint8Array; text: TextFile }>();

  constructor(
    readonly paths: readonly string[],
    private readonly stdinName?: string,
  ) {
    this.search = new Search(paths, stdinName);
  }

  get projects(): Project[] {
    return [...new Set(this.units.map(({ project }) => project))];
  }

  /** Says that these files or folders were changed, made or removed. */
  changed(paths: Iterable<string>): void {
    for (const changed of paths) {
      this.#opened.delete(changed);
      for (const project of this.#projects.values()) project.overlay(changed, undefined);
    }
    this.search = new Search(this.paths, this.stdinName);
  }

  async load(): Promise<void> {
    const units = new Map<string | Input, Unit>();
    this.failures = [...this.search.failures];
    const inputs = [...this.search.inputs];
    for (const input of inputs) {
      const project = this.#projectOf(input);
      if (input.kind === 'folder') for (const nested of nestedProjects(project, input)) inputs.push(nested);
      try {
        if (input.kind !== 'folder' && !this.#opened.has(input.path)) await this.#open(input, project);
      } catch (error) {
        if (!(error instanceof FileError)) throw error;
        this.failures.push(error);
        continue;
      }
      const key = input.configurationFile ?? input;
      if (!units.has(key)) units.set(key, { project, inputs: [] });
      units.get(key)?.inputs.push(input);
    }
    this.units = [...units.values()];
  }

  projectHolding(file: string): Project | undefined {
    const opened = this.#opened.get(file);
    if (opened) return this.#projectOf(opened.input);
    const configured = [...this.#projects.values()].filter((project) => project.configurationFile);
    return configured.find(({ root }) => isInside(root, file)) ?? configured[0];
  }

  read(file: string): string | undefined {
    return this.projectHolding(file)?.read(file);
  }

  /** As the user would write it, going by how they wrote the paths. */
  nameOf(file: string): string {
    const opened = this.#opened.get(file);
    if (opened) return opened.input.name;
    const failed = this.failures.find((failure) => path.resolve(failure.file) === file);
    if (failed) return failed.file;
    const folder = this.search.inputs.find((input) => input.kind === 'folder' && isInside(input.path, file));
    return folder ? path.join(folder.name, path.relative(folder.path, file)) : path.relative('.', file);
  }

  /** The file as it is saved, for a rewrite. */
  textOf(file: string): TextFile {
    return (
      this.#opened.get(file)?.text ??
      attempt('read', this.nameOf(file), () => TextFile.decode(fs.readFileSync(file)))
    );
  }

  /** Standard input as it now stands, if it is an input. */
  get stream(): Uint8Array | undefined {
    return [...this.#opened.values()].find(({ input }) => input.kind === 'stream')?.bytes;
  }

  /** Gives a file new text. If that fails, the project sees the old text again. */
  async save(project: Project, file: string, before: TextFile, after: TextFile): Promise<void> {
    const opened = this.#opened.get(file);
    project.overlay(file, opened?.text.source);
    const bytes = after.encode(this.nameOf(file));
    if (opened?.input.kind !== 'stream') await rewrite(this.nameOf(file), before, after);
    if (opened) Object.assign(opened, { bytes, text: after });
    project.overlay(file, opened?.text.source);
  }

  #projectOf({ path, configurationFile }: Input): Project {
    const project = this.#projects.get(configurationFile) ?? openProject(path, { configurationFile });
    this.#projects.set(configurationFile, project);
    return project;
  }

  async #open(input: Input, project: Project): Promise<void> {
    const { name, kind } = input;
    const bytes =
      kind === 'stream' ? await buffer(process.stdin) : attempt('read', name, () => fs.readFileSync(name));
    const text = attempt('read', name, () => TextFile.decode(bytes));
    this.#opened.set(input.path, { input, bytes, text });
    project.overlay(input.path, text.source);
  }
}

/** A folder that has a configuration of its own is a project of its own. */
function nestedProjects(project: Project, input: Input): Input[] {
  return project.folders.flatMap((folder) => {
    const configurationFile = path.join(folder, CONFIGURATION_FILE);
    if (folder === project.root || !isInside(input.path, folder) || !fs.existsSync(configurationFile))
      return [];
    return {
      ...input,
      path: folder,
      realPath: realPath(folder),
      name: path.join(input.name, path.relative(input.path, folder)),
      configurationFile,
    };
  });
}

export function pathsOf({ inputs }: Unit): string[] {
  return inputs.map((input) => input.path);
}

/** Whether the user asked for this file. One that a shader merely includes is not theirs to have rewritten. */
export function isAskedFor({ inputs }: Unit, file: string): boolean {
  return inputs.some(
    (input) =>
      isInside(input.path, file) && !path.relative(input.path, file).split(path.sep).includes('node_modules'),
  );
}
