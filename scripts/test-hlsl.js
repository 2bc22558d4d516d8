// Runs tests of test/gpu through Microsoft's HLSL compilers and Direct3D 12, under Wine. It needs a built
// package. Arguments choose files by name, such as `rendering`.
import { main, run } from './lib/process.js';
import { direct3dRunner, installWine } from './lib/wine.js';

const ALL = [
  'programs',
  'memory',
  'invocations',
  'rendering',
  'robustness',
  'limits',
  'sampled-textures',
  'storage-textures',
];

await main(async () => {
  const names = process.argv.length > 2 ? process.argv.slice(2) : ALL;
  installWine();
  direct3dRunner();
  const files = ['test/gpu/direct3d/compilers.js', ...names.map((name) => `test/gpu/${name}.test.js`)];
  run('xvfb-run', ['--auto-servernum', process.execPath, '--test', '--test-reporter=spec', ...files], {
    env: { UMBER_GPU_ON: 'direct3d' },
    output: 'result',
  });
});
