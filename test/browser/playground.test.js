// The playground's suites share one build and one browser, which are what takes time.
import { after, afterEach, before, describe } from 'node:test';
import { documentTests } from './playground/documents.js';
import { editorTests } from './playground/editor.js';
import { layoutTests } from './playground/layout.js';
import { paneTests } from './playground/panes.js';
import { previewTests } from './playground/preview.js';
import { closePages, startSite, stopSite } from './playground/site.js';

before(startSite);
after(stopSite);

const SUITES = {
  editor: editorTests,
  preview: previewTests,
  panes: paneTests,
  'links, drafts and files': documentTests,
  layout: layoutTests,
};

for (const [name, tests] of Object.entries(SUITES)) {
  describe(`playground: ${name}`, () => {
    afterEach(closePages);
    tests();
  });
}
