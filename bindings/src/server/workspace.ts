// The editor's open documents, the projects that they belong to, and the way between URIs and files.
import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import type { Location, Range } from 'vscode-languageserver';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { isHostFile, mayHoldShaders } from '../project/hosts/index.js';
import {
  CONFIGURATION_FILE,
  DEFAULTS,
  type FileRange,
  findConfiguration,
  isInside,
  isShaderFile,
  openProject,
  type Project,
} from '../project/index.js';

/** A folder that is on no disk, for the documents that have no file. */
const NOWHERE = path.resolve('/umber-unsaved');

export function fileOf(uri: string): string {
  if (uri.startsWith('file:')) return fileURLToPath(uri);
  return path.join(
    NOWHERE,
    encodeURIComponent(uri),
    `unsaved${isHostFile(uri) ? path.extname(uri) : '.wgsl'}`,
  );
}

export const isConfiguration = (file: string): boolean => path.basename(file) === CONFIGURATION_FILE;

export class Workspace {
  /** The editor's folders. Each is a project, where no configuration says otherwise. */
  folders: string[] = [];
  /** Counts the changes to shaders and configurations, so that long work can tell when it is out of date. */
  version = 0;
  /** By file, with the one that changed last at the end. */
  readonly open = new Map<string, TextDocument>();
  readonly #projects = new Map<string, Project>();
  readonly #projectByFolder = new Map<string, Project>();
  #derived = new Map<string, unknown>();

  get projects(): Project[] {
    return [...this.#projects.values()];
  }

  projectOf(file: string): Project {
    const folder = path.dirname(file);
    const project = this.#projectByFolder.get(folder) ?? this.projectAt(folder);
    this.#projectByFolder.set(folder, project);
    return project;
  }

  projectAt(folder: string): Project {
    const configurationFile = findConfiguration(folder);
    const home = this.folders.find((each) => isInside(each, folder));
    const root = configurationFile ? path.dirname(configurationFile) : (home ?? folder);
    let project = this.#projects.get(root);
    if (!project) {
      // A lone file may lie in a home folder, all of which should not be searched.
      const fallback = home ? DEFAULTS : { ...DEFAULTS, ignore: ['*/*'] };
      project = openProject(path.join(root, CONFIGURATION_FILE), { configurationFile, fallback });
      for (const [file, document] of this.open) project.overlay(file, textOf(document));
      this.#projects.set(root, project);
    }
    return project;
  }

  /** False for most scripts, which then cost no search of their project. */
  holdsShaders(file: string): boolean {
    const document = this.open.get(file);
    if (!document || isConfiguration(file)) return false;
    if (isHostFile(file)) return mayHoldShaders(file, document.getText());
    return isShaderFile(file) || /^w[ge]sl$/.test(document.languageId);
  }

  /** Without a document, the file was closed. */
  edited(file: string, document: TextDocument | undefined): void {
    this.open.delete(file);
    if (document) this.open.set(file, document);
    for (const project of this.#projects.values()) project.overlay(file, document && textOf(document));
    this.version++;
    this.#derived = new Map();
  }

  /** These files or folders were changed, made or removed on disk. */
  changedOnDisk(paths: string[]): void {
    for (const project of this.projects) {
      const gone = paths.filter((each) => isInside(project.root, each) && !fs.existsSync(each));
      const inside =
        gone.length > 0 ? project.files.filter((file) => gone.some((each) => isInside(each, file))) : [];
      for (const file of [...paths, ...inside]) project.changed(file);
    }
    const movesBorders = (file: string) =>
      isConfiguration(file) &&
      fs.existsSync(file) !== this.projects.some((each) => each.configurationFile === file);
    if (paths.some(movesBorders)) this.forgetProjects();
    if (paths.some((file) => isShaderFile(file) || isHostFile(file) || isConfiguration(file))) this.version++;
    this.#derived = new Map();
  }

  forgetProjects(): void {
    this.#projects.clear();
    this.#projectByFolder.clear();
    this.#derived = new Map();
  }

  /** Keeps a result until the next change. */
  remember<T>(key: string, compute: () => T): T {
    if (!this.#derived.has(key)) this.#derived.set(key, compute());
    return this.#derived.get(key) as T;
  }

  /** An open document's is spelled as its editor spells it. */
  uriOf(file: string): string {
    if (isInside(NOWHERE, file)) return decodeURIComponent(path.basename(path.dirname(file)));
    return this.open.get(file)?.uri ?? pathToFileURL(file).href;
  }

  /** `project` is the one in whose text `at` counts. */
  rangeOf(project: Project, { file, offset, length }: FileRange): Range {
    const document =
      this.open.get(file) ??
      this.remember(`document:${file}`, () => TextDocument.create('', '', 0, project.read(file) ?? ''));
    return { start: document.positionAt(offset), end: document.positionAt(offset + length) };
  }

  locationOf(project: Project, at: FileRange): Location {
    return { uri: this.uriOf(at.file), range: this.rangeOf(project, at) };
  }
}

/** A byte order mark that an editor passes on keeps its column. */
function textOf(document: TextDocument): string {
  const text = document.getText();
  return text.startsWith('\ufeff') ? ` ${text.slice(1)}` : text;
}
