import { wrongType } from './arguments.js';
import { isLoaded, load } from './instance.js';

export type WasmSource = string | URL | Response | BufferSource | WebAssembly.Module;

export interface InitOptions {
  /** The binary `umber-wgsl/umber.wasm`, for those who host it themselves. Default: the package's own. */
  wasm?: WasmSource | PromiseLike<WasmSource> | undefined;
}

type FileSystem = typeof import('node:fs');

let loading: Promise<void> | undefined;

/**
 * Loads the compiler, after which every other call is synchronous. Calling it again does nothing, unless
 * it failed: then it tries again.
 */
export function init(options: InitOptions = {}): Promise<void> {
  // Bundlers recognize exactly this expression, and copy the file.
  return initFrom(options, 'umber.wasm', () => new URL('./umber.wasm', import.meta.url));
}

/** @internal */
export async function initFrom(options: InitOptions, file: string, locate: () => URL): Promise<void> {
  if (typeof options !== 'object' || options === null || isWasmSource(options)) {
    throw wrongType('options', 'an object such as { wasm }', options);
  }
  if (isLoaded()) return;
  loading ??= loadBinary(options.wasm, file, locate).finally(() => {
    loading = undefined;
  });
  return loading;
}

// Looking at the global `Response` makes Node load its whole fetch library, which takes longer than `init`.
function isResponse(value: unknown): value is Response {
  return typeof (value as Response | null)?.arrayBuffer === 'function' && 'status' in (value as object);
}

function isBytes(value: unknown): value is BufferSource {
  return ArrayBuffer.isView(value) || Object.prototype.toString.call(value) === '[object ArrayBuffer]';
}

function isWasmSource(value: unknown): boolean {
  return value instanceof URL || value instanceof WebAssembly.Module || isBytes(value) || isResponse(value);
}

async function loadBinary(wasm: InitOptions['wasm'], file: string, locate: () => URL): Promise<void> {
  const source = await wasm;
  if (source !== undefined && typeof source !== 'string' && !isWasmSource(source)) {
    throw wrongType('options.wasm', 'a URL, a Response, bytes or a WebAssembly.Module', source);
  }
  try {
    load(await compileSource(source ?? (await ownBinary(file, String(locate())))));
  } catch (cause) {
    const reason = cause instanceof Error ? cause.message : cause;
    const cure =
      cause instanceof ReferenceError
        ? "Under Jest's jsdom, set the globals TextEncoder and TextDecoder to those of 'node:util'."
        : `If your bundler does not copy umber-wgsl/${file}, pass its URL to init({ wasm }), or keep ` +
          "'umber-wgsl' out of the bundle: with optimizeDeps.exclude in Vite, or serverExternalPackages in Next.js.";
    throw new Error(`Umber could not load its WebAssembly binary: ${reason}. ${cure}`, { cause });
  }
}

/** `url` is where the bundler says that the binary is, which two of them get wrong. */
async function ownBinary(file: string, url: string): Promise<WasmSource> {
  // On a server, Next.js gives the path that a browser would ask for.
  const modules = url.startsWith('/') && (await fromNode<typeof import('node:module')>('node:module'));
  const fs = modules && (await fromNode<FileSystem>('node:fs'));
  if (fs)
    return fs.readFileSync(
      modules.createRequire(`${globalThis.process.cwd()}/`).resolve(`umber-wgsl/${file}`),
    );
  // Before version 8, Vite's development server moves this module and leaves the binary behind.
  return url.replace('/node_modules/.vite/deps/', '/node_modules/umber-wgsl/dist/');
}

async function compileSource(source: WasmSource): Promise<WebAssembly.Module> {
  if (isBytes(source)) return WebAssembly.compile(source);
  if (isResponse(source)) return compileResponse(source);
  if (typeof source !== 'string' && !(source instanceof URL)) return source;
  const url = String(source);
  // Node's `fetch` reads no files.
  const fs = url.startsWith('file:') && (await fromNode<FileSystem>('node:fs'));
  return fs ? new WebAssembly.Module(fs.readFileSync(new URL(url))) : compileResponse(await fetch(url));
}

async function compileResponse(response: Response): Promise<WebAssembly.Module> {
  if (!response.ok) throw new Error(`${response.url} answered with status ${response.status}`);
  // Streaming insists on this content type, which not every server knows.
  return response.headers.get('content-type') === 'application/wasm'
    ? WebAssembly.compileStreaming(response)
    : WebAssembly.compile(await response.arrayBuffer());
}

/** One of Node's modules. The name is a variable so that bundlers for browsers leave it alone. */
async function fromNode<Module>(name: string): Promise<Module | undefined> {
  const node = globalThis.process;
  if (!node?.versions?.node) return undefined;
  return (
    (node.getBuiltinModule?.(name) as Module | undefined) ??
    (await import(/* webpackIgnore: true */ /* @vite-ignore */ name))
  );
}
