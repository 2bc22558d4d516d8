import type { CompileOptions } from 'umber-wgsl';

export interface ShaderOptions extends CompileOptions {
  /** One of the configuration's variants. An import's own `?variant=` comes first. */
  variant?: string | undefined;
  /** Values for conditions and placeholders, which win over the configuration's. */
  defines?: Readonly<Record<string, boolean | number | string>> | undefined;
  /** Shortens the text that an import gives. `keep` names what must stay as it is. Default: false. */
  minify?: boolean | { keep?: readonly string[] | undefined } | undefined;
  /** For the imports in these languages. An import's own `?version=` and `?surface=` come first. */
  glsl?: { version?: string | undefined; surface?: 'canvas' | 'texture' | undefined } | undefined;
  hlsl?: { version?: string | undefined } | undefined;
  msl?: { version?: string | undefined } | undefined;
}

/** The options, or a function that chooses them by the shader's absolute path. */
export type PluginOptions = ShaderOptions | ((file: string) => ShaderOptions | undefined);

// These say only as much as each bundler asks of a plugin, so that the declarations depend on none.

export interface UmberPlugin {
  name: string;
}

export interface WebpackPlugin {
  apply(compiler: unknown): void;
}

export interface EsbuildPlugin {
  name: string;
  setup(build: unknown): void | Promise<void>;
}
