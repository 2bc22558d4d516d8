// Installs the npm packages of the root and the tests, without building anything.
import { main } from './lib/process.js';
import { installPackages } from './lib/tools.js';

await main(() => {
  installPackages('.');
  installPackages('test');
});
