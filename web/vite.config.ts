import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vite';
import umber from '../package.json' with { type: 'json' };
import { deviceTables } from './device-tables.ts';

const inPackage = (path: string): string => fileURLToPath(new URL(`../${path}`, import.meta.url));

/** The page sees the package only through its export map, as an installed copy would be seen. */
const alias = Object.entries(umber.exports).flatMap(([subpath, target]) =>
  typeof target === 'object' && 'default' in target
    ? { find: new RegExp(`^${umber.name}${subpath.slice(1)}$`), replacement: inPackage(target.default) }
    : [],
);

export default defineConfig({
  // Relative addresses let the site stand under any path.
  base: './',
  plugins: [deviceTables],
  resolve: { alias },
  worker: { format: 'es' },
  server: { fs: { allow: ['.', inPackage('dist')] } },
  build: {
    target: 'es2023',
    cssTarget: ['chrome123', 'firefox120', 'safari17.5'],
    // The page's Content Security Policy allows no fonts in data: addresses.
    assetsInlineLimit: 0,
    // Most of it is CodeMirror, which the first screen needs.
    chunkSizeWarningLimit: 600,
    license: { fileName: 'licenses.txt' },
  },
});
