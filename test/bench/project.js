// Times `umber check` on a generated project, on one ten times its size, and on each folder that is named:
//   npm run bench -- project [FOLDER…]    A folder needs its umber.config.json.
// Then it changes one module of the large project, and counts the shaders that are checked again.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { validate } from '../../dist/index.js';
import { COMMAND } from '../../scripts/lib/package.js';
import { model } from '../project/model.js';
import { scratchFolder } from '../support/scratch.js';

// With this set, each new Node process first reads every certificate, which is none of Umber's time.
delete process.env.NODE_EXTRA_CA_CERTS;

const ROUNDS = 5;
const [MODULES, SHADERS, FUNCTIONS] = [10, 10, 12];

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

/** Each module calls the one before it, and has conditions of its own. */
function moduleText(crate, index) {
  const step = (n) => `// Step ${n} of the module, with a comment as long as people write them.
fn step${n}(p: vec3f) -> vec3f {
  var q = ${n > 0 ? `step${n - 1}(p)` : index > 0 ? `before::step${FUNCTIONS - 1}(p)` : 'p'};
#ifdef OPTION_${(index + n) % 7}
  q = normalize(q) * ${n}.5;
#else
  q = clamp(q, vec3f(0), vec3f(1));
#endif
  return mix(p, q, 0.5);
}`;
  const imports = index > 0 ? `#import ${crate}::m${index - 1} as before` : '';
  return `#define_import_path ${crate}::m${index}\n${imports}\n${times(FUNCTIONS, step).join('\n')}\n`;
}

const shaderText = (crate, index) => `#import ${crate}::m${index % MODULES}::step${FUNCTIONS - 1} as shade
@fragment fn main(@location(0) p: vec3f) -> @location(0) vec4f { return vec4f(shade(p), 1); }\n`;

function generate(crates) {
  const files = times(crates, (crate) => [
    ...times(MODULES, (index) => [`c${crate}/m${index}.wgsl`, moduleText(`c${crate}`, index)]),
    ...times(SHADERS, (index) => [`c${crate}/s${index}.wgsl`, shaderText(`c${crate}`, index)]),
  ]);
  return scratchFolder({ 'umber.config.json': '{}', ...Object.fromEntries(files.flat()) });
}

const REPORT_USAGE = `data:text/javascript,import { writeSync } from 'node:fs';
  process.on('exit', () => writeSync(3, JSON.stringify(process.resourceUsage())));`;

function measure(name, cwd) {
  const runs = times(ROUNDS, () => {
    const start = performance.now();
    const args = ['--import', REPORT_USAGE, COMMAND, 'check'];
    const { output } = spawnSync(process.execPath, args, {
      cwd,
      stdio: ['ignore', 'ignore', 'ignore', 'pipe'],
    });
    const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(output[3]);
    return {
      ms: performance.now() - start,
      cpu: (userCPUTime + systemCPUTime) / 1000,
      megabytes: maxRSS / 1024,
    };
  });
  const median = (key) => Math.round(runs.map((run) => run[key]).sort((a, b) => a - b)[ROUNDS >> 1]);
  console.log(
    `${name}: ${median('ms')} ms (${median('cpu')} ms of processor time), ${median('megabytes')} MB`,
  );
  return median('ms');
}

const large = generate(100);
const ratio = measure('2,000 files', large) / measure('200 files', generate(10));
console.log(`ten times the files take ${ratio.toFixed(1)} times as long`);
for (const folder of process.argv.slice(2)) measure(folder, folder);

const project = model.openProject(large);
const before = new Set(project.check(validate).shaders);
const changed = path.join(large, `c0/m${MODULES - 2}.wgsl`);
fs.appendFileSync(changed, '// A change.\n');
const start = performance.now();
project.changed(changed);
const again = project.check(validate).shaders.filter((result) => !before.has(result));
console.log(
  `after a change: ${again.length} of ${before.size} shaders checked again, in ${Math.round(performance.now() - start)} ms`,
);
