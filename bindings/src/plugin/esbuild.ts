// `umber-wgsl/esbuild`
import { createEsbuildPlugin } from 'unplugin';
import { umberPlugin } from './factory.js';
import type { EsbuildPlugin, PluginOptions } from './types.js';

export type { PluginOptions, ShaderOptions } from './types.js';

export default function umber(options: PluginOptions = {}): EsbuildPlugin {
  return createEsbuildPlugin<PluginOptions, false>(umberPlugin)(options);
}
