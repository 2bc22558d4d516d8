import type { Options } from 'umber-wgsl';
import type { ShaderOptions } from './types.js';

/** Gives the text to ship for a valid shader. One with holes stays as it is, for the host to fill in. */
export async function loadMinifier({
  minify,
}: ShaderOptions): Promise<(text: string, options: Options) => string> {
  if (!minify) return (text) => text;
  const editor = await import('umber-wgsl/editor');
  await editor.init();
  const keep = minify === true ? [] : minify.keep;
  return (text, options) => (options.holes ? text : (editor.minify(text, { ...options, keep }).code ?? text));
}
