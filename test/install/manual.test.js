// Runs every example of the manual, in a project that has the packed package. An example that needs more than its own
// text, or cannot be run, has an entry in manual/settings.js.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { describe, test } from 'node:test';
import { findFiles } from '../../scripts/lib/files.js';
import { pack, projectWith } from '../support/install.js';
import { examplesOf, PAGES, read } from '../support/manual.js';
import { writeFiles } from '../support/scratch.js';
import { RUNNERS } from './manual/runners.js';
import { SETTINGS } from './manual/settings.js';

const project = projectWith(pack().tarball);

/** The project has only the package when each example starts. */
function emptyProject() {
  const kept = ['node_modules', 'package.json'];
  for (const name of fs.readdirSync(project).filter((each) => !kept.includes(each))) {
    fs.rmSync(path.join(project, name), { recursive: true });
  }
}

const linesOf = (text) => text.split('\n').map((line) => line.trim());

function assertQuoted(code, place) {
  const files = path.extname(place) ? [place] : findFiles(place, /./);
  const lines = files.map(read).flatMap(linesOf);
  const missing = linesOf(code).filter((quoted) => !lines.some((line) => line.includes(quoted)));
  assert.deepEqual(missing, [], `${place} does not have these lines`);
}

async function check(example, setting) {
  if (setting.quotes) return assertQuoted(example.code, setting.quotes);
  const run = setting.run ?? RUNNERS[example.language];
  assert.ok(
    run,
    'nothing runs this example: give it a `run`, or a reason as `notRun`, in manual/settings.js',
  );
  emptyProject();
  writeFiles(project, setting.files ?? {});
  const printed = await run(example.code, { ...setting, cwd: project });
  if (example.prints !== undefined) assert.equal(printed, example.prints);
}

for (const page of PAGES) {
  const examples = examplesOf(page);
  const settings = SETTINGS[page] ?? [];
  const isFor = ({ code, heading }, { has, under }) => (under ? under.test(heading) : code.includes(has));
  describe(page, () => {
    const unused = settings.filter((setting) => !examples.some((example) => isFor(example, setting)));
    for (const { has, under } of unused)
      test(`the setting for ${has ?? under}`, () => assert.fail('its example is gone'));

    for (const example of examples) {
      const setting = settings.find((each) => isFor(example, each)) ?? {};
      if (setting.runBy)
        assert.ok(read(setting.runBy).includes(page), `${setting.runBy} does not read ${page}`);
      else test(`line ${example.line}`, { skip: setting.notRun }, () => check(example, setting));
    }
  });
}
