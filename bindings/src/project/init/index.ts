// What `umber init` works out from a folder.
import { isShaderFile, listFiles } from '../discovery.js';
import type { Analysis } from '../types.js';
import { counted } from '../wording.js';

export interface Inference {
  /** For `umber.config.json`. */
  text: string;
  /** What was found, for the user: a sentence each. */
  findings: string[];
  shaderCount: number;
}

/** Writes nothing, and takes no notice of a configuration that is there. */
export function inferConfiguration(folder: string, _validate: Analysis): Inference {
  const shaderCount = listFiles(folder).files.filter(isShaderFile).length;
  return { text: '{}\n', findings: [`Found ${counted(shaderCount, 'shader file')}.`], shaderCount };
}
