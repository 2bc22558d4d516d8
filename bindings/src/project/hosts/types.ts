import type { EmbeddedShader, FileRange, FileReader, Problem } from '../pieces.js';

export interface HostReader extends FileReader {
  /** The project's host files whose text includes `word`. Without it, only a file's own calls are seen. */
  mentioning?(word: string): string[];
}

export interface HostShader extends EmbeddedShader {
  /** The `at` of each shader that this one takes in, or the whole of an imported file. */
  includes: FileRange[];
  /** Some variants rest on conditions that only the host knows, and may never be built. */
  isGuessed: boolean;
  /** It has an entry point, but is not seen to reach the device as it is: the host may add to it. */
  mayBeJoined: boolean;
  /** The host fills it in in more ways than `variants` holds. */
  hasMoreVariants?: boolean;
}

export interface Findings {
  shaders: HostShader[];
  problems: Problem[];
}

/** A string that holds WGSL, as it is written. */
export interface Template {
  /** What lies between the quotes. */
  at: FileRange;
  /** Each `${…}`, or its like. */
  slots: FileRange[];
  hasEscapes: boolean;
}
