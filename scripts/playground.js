// Builds the package, then serves the playground, or with `build` writes it to web/dist.
// Other arguments go to Vite, such as `--port 8080` or `--outDir FOLDER`.
import path from 'node:path';
import { buildPackage } from './lib/package.js';
import { main, ROOT, run } from './lib/process.js';
import { installPackages } from './lib/tools.js';

await main(async () => {
  await buildPackage('Release');
  installPackages('web');
  const cwd = path.join(ROOT, 'web');
  run(process.execPath, ['node_modules/vite/bin/vite.js', ...process.argv.slice(2)], {
    cwd,
    output: 'result',
  });
});
