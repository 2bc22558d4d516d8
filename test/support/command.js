// A scratch project, and the built command in it.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { COMMAND } from '../../scripts/lib/package.js';
import { scratchFolder } from './scratch.js';
import { MISSPELLED, VALID } from './shaders.js';

const words = (args) => (Array.isArray(args) ? args : args.split(' ').filter(Boolean));
// The tests may themselves run on a build server.
const env = { ...process.env, GITHUB_WORKSPACE: '' };

function finished({ status, stdout, stderr }) {
  return { status, bytes: stdout, out: `${stdout}`, err: `${stderr}` };
}

export function project(files = { 'good.wgsl': VALID, 'bad.wgsl': MISSPELLED }) {
  const cwd = scratchFolder(files);
  return {
    cwd,
    read: (file, encoding) => fs.readFileSync(path.join(cwd, file), encoding),
    list: () => fs.readdirSync(cwd, { recursive: true }).sort(),
    umber: (args, input = '') =>
      finished(spawnSync(process.execPath, [COMMAND, ...words(args)], { cwd, env, input })),
    /** Runs a line of shell, in which `umber` is the command. */
    shell(line) {
      const script = `node=$1 command=$2; umber() { "$node" "$command" "$@"; }; ${line}`;
      return finished(spawnSync('sh', ['-c', script, 'sh', process.execPath, COMMAND], { cwd, env }));
    },
    /** Starts a run that lasts until the test `t` ends. `sees` waits for a pattern, and gives the log so far. */
    start(t, args) {
      const child = spawn(process.execPath, [COMMAND, ...words(args)], { cwd, env });
      t.after(() => child.kill('SIGKILL'));
      let log = '';
      child.stderr.on('data', (data) => {
        log += data;
      });
      async function sees(pattern) {
        while (!pattern.test(log)) await once(child.stderr, 'data');
        const seen = log;
        log = '';
        return seen;
      }
      return { child, sees };
    },
  };
}
