import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import path from 'node:path';
import test from 'node:test';
import { COMMAND } from '../../scripts/lib/package.js';
import { ROOT } from '../../scripts/lib/process.js';
import { neovimProgram } from '../../scripts/lib/tools.js';
import { scratchFolder } from '../support/scratch.js';

test("Neovim's own client gets a diagnostic, fixes it, hovers, renames across files and formats", () => {
  const cwd = scratchFolder({
    'umber.config.json': '{}',
    'lib.wgsl': 'const SCALE = 2;\n',
    'a.wgsl': '#include "lib.wgsl"\r\n/* 😀é */ const twice=SCALF*2;\r\n',
  });
  const home = scratchFolder();
  const script = path.join(ROOT, 'test/server/neovim.lua');
  const { status, stdout, stderr } = spawnSync(
    neovimProgram(),
    ['--headless', '--clean', '-n', '-l', script, process.execPath, COMMAND, 'lsp'],
    { cwd, encoding: 'utf8', env: { PATH: process.env.PATH, HOME: home } },
  );
  assert.equal(status, 0, stderr);
  assert.deepEqual(JSON.parse(stdout), {
    underlined: 'SCALF',
    hover: '```wgsl\nconst SCALE: abstract-int = 2\n```',
    main: '#include "lib.wgsl"\n/* 😀é */ const twice = GAIN * 2;',
    library: 'const GAIN = 2;',
  });
});
