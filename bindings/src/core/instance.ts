// The WebAssembly instance, and the buffers that cross into it. bindings/wasm/crossing.h is the other side.
import instantiate from 'emscripten-glue';
import type { ValidateResult } from '../types.js';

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

/** Each operation is an address, for `_runOperation`. */
interface Exports extends Record<Operation, number> {
  /** Both views are replaced whenever the memory grows. */
  HEAPU8: Uint8Array;
  HEAPU32: Uint32Array;
  exchangeAddress: number;
  maxSourceBytes: number;
  _runOperation(address: number): 0 | 1;
  _reserveInput(bytes: number): number;
  _featureBits(nameBytes: number): number;
  _languageFeatureBits(nameBytes: number): number;
}

/** The core's `Device`. */
export interface DeviceBits {
  features: number;
  languageFeatures: number;
  compatibility: boolean;
}

export type Reply = ValidateResult & { spirv?: Uint32Array<ArrayBuffer>; code?: string };

/** The words of the core's `Exchange`. */
const SOURCE_BYTES = 0;
const REQUEST_BYTES = 1;
const DEVICE = 2;
const JSON_TEXT = 5;
const WORDS = 7;
const CODE_TEXT = 9;

const MIN_INPUT_BYTES = 1 << 16;
/** A WebAssembly memory cannot shrink, so an instance that has grown past this is replaced. */
const MAX_KEPT_BYTES = 256 << 20;

class Instance {
  readonly #encoder = new TextEncoder();
  #decoder: TextDecoder | undefined;
  readonly #exports: Exports;
  /** The glue's object is a hash table to an engine, so what each call needs is kept apart. */
  readonly #runOperation: Exports['_runOperation'];
  /** An index into HEAPU32. */
  readonly #exchange: number;
  readonly maxSourceBytes: number;
  #address = 0;
  #capacity = 0;
  /** Both are of length zero once the memory has grown. */
  #input: Uint8Array = new Uint8Array();
  #words: Uint32Array = new Uint32Array();

  constructor(compiled: WebAssembly.Module) {
    // The glue fills in this object at once, also in the Emscripten releases where it returns a promise.
    const glue = { compiled };
    instantiate(glue);
    this.#exports = glue as typeof glue & Exports;
    this.#runOperation = this.#exports._runOperation;
    this.#exchange = this.#exports.exchangeAddress >>> 2;
    this.maxSourceBytes = this.#exports.maxSourceBytes;
    this.#reserve(MIN_INPUT_BYTES);
  }

  bitsOf(lookup: 'featureBits' | 'languageFeatureBits', name: string): number {
    return this.#exports[`_${lookup}`](this.#encoder.encodeInto(name, this.#view()).written) >>> 0;
  }

  /**
   * Throws if the core traps, and the instance is then of no more use. Most programs make too few calls for
   * an engine to optimize this, so it makes no object that it does not return.
   */
  run(operation: Operation, source: string, request: string, device: DeviceBits): Reply {
    // Nearly all shaders are nearly all ASCII, so room for three bytes a code unit is made only on demand.
    const length = source.length + request.length;
    if (!this.#write(source, request, length)) this.#write(source, request, 3 * length);
    const at = this.#exchange;
    let heap = this.#heap();
    heap[at + DEVICE] = device.features;
    heap[at + DEVICE + 1] = device.languageFeatures;
    heap[at + DEVICE + 2] = +device.compatibility;
    const ok = this.#runOperation(this.#exports[operation]) !== 0;
    const reply: Reply = { ok, diagnostics: [], requirements: [] };

    heap = this.#heap();
    if ((heap[at + JSON_TEXT + 1] as number) > '{}'.length)
      Object.assign(reply, JSON.parse(this.#read(JSON_TEXT)));
    const words = (heap[at + WORDS] as number) >>> 2;
    const wordCount = heap[at + WORDS + 1] as number;
    if (wordCount > 0) reply.spirv = heap.slice(words, words + wordCount);
    if (heap[at + CODE_TEXT + 1] !== 0) reply.code = this.#read(CODE_TEXT);
    if (heap.length * 4 > MAX_KEPT_BYTES) discardInstance();
    return reply;
  }

  /** Says whether both texts fit, in UTF-8. An unpaired surrogate becomes U+FFFD. */
  #write(source: string, request: string, minimumBytes: number): boolean {
    if (minimumBytes > this.#capacity) this.#reserve(minimumBytes + MIN_INPUT_BYTES);
    const input = this.#view();
    const first = this.#encoder.encodeInto(source, input);
    const second =
      request === '' ? undefined : this.#encoder.encodeInto(request, input.subarray(first.written));
    const heap = this.#heap();
    heap[this.#exchange + SOURCE_BYTES] = first.written;
    heap[this.#exchange + REQUEST_BYTES] = second?.written ?? 0;
    return first.read + (second?.read ?? 0) === source.length + request.length;
  }

  /** The text whose address and size are at this word of the exchange. */
  #read(word: number): string {
    const { HEAPU8, HEAPU32 } = this.#exports;
    const start = HEAPU32[this.#exchange + word] as number;
    const size = HEAPU32[this.#exchange + word + 1] as number;
    this.#decoder ??= new TextDecoder();
    return this.#decoder.decode(HEAPU8.subarray(start, start + size));
  }

  #reserve(bytes: number): void {
    this.#address = this.#exports._reserveInput(bytes);
    if (this.#address === 0) throw new RangeError('out of memory');
    this.#capacity = bytes;
    this.#input = new Uint8Array();
  }

  #heap(): Uint32Array {
    if (this.#words.length === 0) this.#words = this.#exports.HEAPU32;
    return this.#words;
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
