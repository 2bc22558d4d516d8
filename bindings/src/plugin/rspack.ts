// `umber-wgsl/rspack`
import { createRspackPlugin } from 'unplugin';
import { umberPlugin } from './factory.js';
import type { PluginOptions, WebpackPlugin } from './types.js';

export type { PluginOptions, ShaderOptions } from './types.js';

export default function umber(options: PluginOptions = {}): WebpackPlugin {
  return createRspackPlugin<PluginOptions, false>(umberPlugin)(options);
}
