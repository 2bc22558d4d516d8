// The project model, which the package does not export, on projects in scratch folders.
import path from 'node:path';
import { init, validate } from '../../dist/index.js';
import { importSource } from '../support/import-source.js';
import { scratchFolder } from '../support/scratch.js';

await init();
export const model = await importSource('bindings/src/project/index.ts');

export const ENTRY = '@compute @workgroup_size(1) fn main()';

/** `configuration` is left out if it is `null`. */
export function open(files, configuration = {}) {
  const settings = configuration && { 'umber.config.json': JSON.stringify(configuration) };
  const root = scratchFolder({ ...settings, ...files });
  const project = model.openProject(root);
  const file = (name) => path.join(root, name);
  const place = (at) => `${model.relativePath(root, at.file)}:${at.line}`;
  const diagnostics = () => project.check(validate).files.flatMap((report) => report.diagnostics);
  return {
    root,
    project,
    file,
    place,
    diagnostics,
    check: () => project.check(validate),
    /** Each as "FILE:LINE CODE". */
    found: () => diagnostics().map((each) => `${place(each)} ${each.code}`),
    holes: () => project.check(validate).shaders.flatMap(({ holes }) => holes.map(({ reason }) => reason)),
    expand: (name, options) => project.expand(project.shaderAt(file(name)), options),
    /** The expanded text, with one space for each run of blanks. */
    text: (name, options) =>
      project
        .expand(project.shaderAt(file(name)), options)
        .text.replace(/\s+/g, ' ')
        .trim(),
  };
}

export const found = (files, configuration) => open(files, configuration).found();

/** What `init` makes of these files, and the project under that configuration. */
export function adopt(files) {
  const { text, findings } = model.inferConfiguration(scratchFolder(files), validate);
  const { $schema, ...configuration } = JSON.parse(text);
  return { configuration, findings, ...open(files, configuration) };
}
