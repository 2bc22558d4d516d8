// Builds dist/, which is all that the package ships.
import fs from 'node:fs';
import path from 'node:path';
import { bundleLibraries, bundleTools, evaluate } from './bundles.js';
import { buildWasm } from './cmake.js';
import { BINARIES, DIST, EXPORTS, sourceOf } from './exports.js';
import { licenseNotices } from './notices.js';
import { ROOT, run } from './process.js';
import { installPackages, npmProgram } from './tools.js';

export const COMMAND = path.join(DIST, 'command.js');

/** Folders of bindings/src that no export's declarations reach. */
const INTERNAL = ['command', 'driver', 'files', 'project', 'server'];

function writeDeclarations() {
  // Checking the types is left to the linter.
  run(npmProgram('tsc'), ['--project', 'bindings', '--noCheck']);
  for (const { types, default: code, require: commonJs } of Object.values(EXPORTS)) {
    if (types && !code) fs.copyFileSync(sourceOf(types), path.join(ROOT, types));
    if (types && commonJs) {
      const module = types.replace('./dist/', './').replace(/\.d\.ts$/, '.js');
      fs.writeFileSync(path.join(ROOT, commonJs.types), `export * from '${module}';\n`);
    }
  }
  for (const folder of INTERNAL) fs.rmSync(path.join(DIST, 'types', folder), { recursive: true });
}

/** @param {'Release' | 'Quick'} type */
export async function buildPackage(type) {
  installPackages('.');
  await bundlePackage(buildWasm(type));
}

/** @param {string} core The folder with the binaries and their glue. */
export async function bundlePackage(core) {
  fs.rmSync(DIST, { recursive: true, force: true });
  const bundled = await Promise.all([
    bundleTools(),
    ...BINARIES.map((binary) => bundleLibraries(binary, core)),
  ]);
  for (const binary of BINARIES) {
    fs.writeFileSync(path.join(DIST, `${binary}.wasm`), fs.readFileSync(path.join(core, `${binary}.wasm`)));
    fs.copyFileSync(path.join(ROOT, 'bindings/wasm/umber.d.wasm.ts'), path.join(DIST, `${binary}.d.wasm.ts`));
  }
  const { SCHEMA } = await evaluate('bindings/src/project/configuration/schema.ts');
  fs.writeFileSync(path.join(DIST, 'schema.json'), `${JSON.stringify(SCHEMA, undefined, 2)}\n`);
  fs.writeFileSync(path.join(DIST, 'THIRD-PARTY-LICENSES.txt'), licenseNotices(bundled.flat()));
  writeDeclarations();
}
