// Gives the page the core's own tables of features and limits, as the module `virtual:device-tables`.
// They are read when the site is built, so no binary has to export them.

import fs from 'node:fs';
import type { Plugin } from 'vite';

const ID = 'virtual:device-tables';

/** The arguments of each `X(…)` row in a header of src/pipeline. */
function rowsOf(header: string): string[][] {
  const text = fs.readFileSync(new URL(`../src/pipeline/${header}`, import.meta.url), 'utf8');
  const rows = Array.from(text.matchAll(/^ +X\((.*)\)/gm), ([, row = '']) =>
    row.replaceAll('"', '').split(', '),
  );
  if (rows.length === 0) throw new Error(`${header} has no table`);
  return rows;
}

function moduleText(): string {
  const featureRows = rowsOf('features.h');
  const implied = (enumerator: string | undefined): string[] => {
    const [, name, next] = featureRows.find(([first]) => first === enumerator) ?? [];
    return name ? [name, ...implied(next)] : [];
  };
  const features = featureRows.map(([, name, implies]) => [name, implied(implies)]);
  const limits = rowsOf('device_limits.h').map(([name, core, compatibility]) => [
    `max${name}`,
    { core: Number(core), compatibility: Number(compatibility) },
  ]);
  return `export const FEATURES = ${JSON.stringify(Object.fromEntries(features))};
    export const LIMITS = ${JSON.stringify(Object.fromEntries(limits))};`;
}

export const deviceTables: Plugin = {
  name: 'device-tables',
  resolveId: (id) => (id === ID ? `\0${ID}` : undefined),
  load: (id) => (id === `\0${ID}` ? moduleText() : undefined),
};
