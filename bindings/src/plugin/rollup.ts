// `umber-wgsl/rollup`, which also serves Rolldown.
import { createRollupPlugin } from 'unplugin';
import { READING_HOOKS, umberPlugin } from './factory.js';
import type { PluginOptions, UmberPlugin } from './types.js';

export type { PluginOptions, ShaderOptions, UmberPlugin } from './types.js';

export default function umber(options: PluginOptions = {}): UmberPlugin {
  const plugin = createRollupPlugin<PluginOptions, false>(umberPlugin)(options);
  // Rollup orders hooks, not plugins.
  return Object.assign(plugin, READING_HOOKS, { transform: { ...plugin.transform, order: 'post' } });
}
