// The WebAssembly instance, and the buffers that cross into it. bindings/wasm/crossing.h is the other side.
import instantiate from 'emscripten-glue';

/** The operations of the editor's binary. */
export type EditorOperation =
  | 'hover'
  | 'definition'
  | 'references'
  | 'rename'
  | 'signatureHelp'
  | 'complete'
  | 'names'
  | 'symbols'
  | 'folds'
  | 'inlayHints'
  | 'evaluate'
  | 'format'
  | 'minify'
  | 'lint';
/** Those of either binary. */
export type Operation =
  | EditorOperation
  | 'validate'
  | 'compile'
  | 'translate'
  | 'reflect'
  | 'pipeline'
  | 'guardedPipeline'
  | 'forgetModules';

type Serve = (
  sourceBytes: number,
  requestBytes: number,
  features: number,
  languageFeatures: number,
  compatibility: boolean,
) => number;

interface Exports extends Record<Operation, Serve> {
  /** Both views are replaced whenever the memory grows. */
  HEAPU8: Uint8Array;
  HEAPU32: Uint32Array;
  reserveInput(bytes: number): number;
  maxSourceBytes(): number;
  featureBits(nameBytes: number): number;
  languageFeatureBits(nameBytes: number): number;
}

/** The core's `Device`. */
export interface DeviceBits {
  features: number;
  languageFeatures: number;
  compatibility: boolean;
}

export interface Reply {
  ok: boolean;
  /** An object, unless it would have no members. */
  json: string | undefined;
  words: Uint32Array<ArrayBuffer> | undefined;
  code: string | undefined;
}

const MIN_INPUT_BYTES = 1 << 16;
/** A WebAssembly memory cannot shrink, so an instance that has grown past this is replaced. */
const MAX_KEPT_BYTES = 256 << 20;

class Instance {
  readonly #encoder = new TextEncoder();
  readonly #decoder = new TextDecoder();
  readonly #exports: Exports;
  readonly maxSourceBytes: number;
  #address = 0;
  #capacity = 0;
  /** Of length zero once the memory has grown. */
  #input: Uint8Array = new Uint8Array();

  constructor(compiled: WebAssembly.Module) {
    // The glue fills in this object at once, also in the Emscripten releases where it returns a promise.
    const glue = { compiled };
    instantiate(glue);
    this.#exports = glue as typeof glue & Exports;
    this.maxSourceBytes = this.#exports.maxSourceBytes();
    this.#reserve(MIN_INPUT_BYTES);
  }

  bitsOf(lookup: 'featureBits' | 'languageFeatureBits', name: string): number {
    return this.#exports[lookup](this.#encoder.encodeInto(name, this.#view()).written);
  }

  /** Throws if the core traps, and the instance is then of no more use. */
  run(operation: Operation, source: string, request: string, device: DeviceBits): Reply {
    // Nearly all shaders are nearly all ASCII, so room for three bytes a code unit is made only on demand.
    const length = source.length + request.length;
    const [sourceBytes, requestBytes] =
      this.#write(source, request, length) ?? (this.#write(source, request, 3 * length) as [number, number]);
    const core = this.#exports;
    const { features, languageFeatures, compatibility } = device;
    const at = core[operation](sourceBytes, requestBytes, features, languageFeatures, compatibility) >>> 2;

    const heap = core.HEAPU32;
    const [json, jsonBytes] = [heap[at + 1] as number, heap[at + 2] as number];
    const [words, wordCount] = [(heap[at + 3] as number) >>> 2, heap[at + 4] as number];
    const [code, codeBytes] = [heap[at + 5] as number, heap[at + 6] as number];
    if (core.HEAPU8.length > MAX_KEPT_BYTES) discardInstance();
    return {
      ok: heap[at] !== 0,
      json:
        jsonBytes > '{}'.length
          ? this.#decoder.decode(core.HEAPU8.subarray(json, json + jsonBytes))
          : undefined,
      words: wordCount > 0 ? heap.slice(words, words + wordCount) : undefined,
      code: codeBytes > 0 ? this.#decoder.decode(core.HEAPU8.subarray(code, code + codeBytes)) : undefined,
    };
  }

  /** Returns the size of each text in UTF-8, unless they do not fit. An unpaired surrogate becomes U+FFFD. */
  #write(source: string, request: string, minimumBytes: number): [number, number] | undefined {
    if (minimumBytes > this.#capacity) this.#reserve(minimumBytes + MIN_INPUT_BYTES);
    const input = this.#view();
    const first = this.#encoder.encodeInto(source, input);
    if (first.read < source.length) return undefined;
    if (request === '') return [first.written, 0];
    const second = this.#encoder.encodeInto(request, input.subarray(first.written));
    return second.read < request.length ? undefined : [first.written, second.written];
  }

  #reserve(bytes: number): void {
    this.#address = this.#exports.reserveInput(bytes);
    if (this.#address === 0) throw new RangeError('out of memory');
    this.#capacity = bytes;
    this.#input = new Uint8Array();
  }

  #view(): Uint8Array {
    if (this.#input.length === 0) {
      this.#input = this.#exports.HEAPU8.subarray(this.#address, this.#address + this.#capacity);
    }
    return this.#input;
  }
}

let binary: WebAssembly.Module | undefined;
let current: Instance | undefined;

export function isLoaded(): boolean {
  return binary !== undefined;
}

export function load(compiled: WebAssembly.Module): void {
  current = new Instance(compiled);
  binary = compiled;
}

export function instance(): Instance {
  if (!binary) throw new Error('Umber is not loaded yet: await init() before any other call');
  current ??= new Instance(binary);
  return current;
}

/** The next call starts from a fresh instance. */
export function discardInstance(): void {
  current = undefined;
}
