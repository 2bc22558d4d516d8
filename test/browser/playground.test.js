// The playground's suites share one build and one browser, which are what takes time.
import { after, afterEach, before, describe } from 'node:test';
import { computeTests } from './playground/compute.js';
import { controlTests } from './playground/controls.js';
import { documentTests } from './playground/documents.js';
import { draftTests } from './playground/drafts.js';
import { editingTests } from './playground/editing.js';
import { editorTests } from './playground/editor.js';
import { layoutTests } from './playground/layout.js';
import { outputTests } from './playground/output.js';
import { pipelineTests } from './playground/pipeline.js';
import { previewTests } from './playground/preview.js';
import { reflectionTests } from './playground/reflection.js';
import { closePages, startSite, stopSite } from './playground/site.js';
import { webglTests } from './playground/webgl.js';

before(() => startSite());
after(stopSite);

const SUITES = {
  editor: editorTests,
  editing: editingTests,
  preview: previewTests,
  controls: controlTests,
  compute: computeTests,
  webgl: webglTests,
  output: outputTests,
  reflection: reflectionTests,
  pipeline: pipelineTests,
  documents: documentTests,
  drafts: draftTests,
  layout: layoutTests,
};

// Such as PLAYGROUND_SUITES=editor,drafts.
for (const name of process.env.PLAYGROUND_SUITES?.split(',') ?? Object.keys(SUITES)) {
  describe(`playground: ${name}`, () => {
    afterEach(closePages);
    SUITES[name]();
  });
}
