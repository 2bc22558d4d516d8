import { getSystemErrorMap } from 'node:util';
import { EncodingError } from '../files/text-file.js';

/** Wrong use, or a file that cannot be read or written. It gets one line, and exit code 2. */
export class UsageError extends Error {}

/** Runs a step on a file, and turns its failure into a line such as "cannot read a.wgsl: permission denied". */
export function attempt<T>(verb: 'read' | 'write' | 'watch', file: string, step: () => T): T {
  try {
    return step();
  } catch (error) {
    const { errno, code, message } = error as NodeJS.ErrnoException;
    if (!code && !(error instanceof EncodingError)) throw error;
    throw new UsageError(`cannot ${verb} ${file}: ${getSystemErrorMap().get(errno ?? 0)?.[1] ?? message}`);
  }
}

export const HELP = `Usage: umber <command> [options] [path...]

Commands:
  check      Report the mistakes in WGSL shaders
  compile    Translate them to SPIR-V
  reflect    Describe their entry points, bindings and layouts as JSON

A path is a file, a folder to search for .wgsl files, or - for standard input,
which is also read when no path is given.

For every command:
      --format FORMAT           text (default), json or github
      --fix                     Apply the best fix of each diagnostic to the file
  -w, --watch                   Run again whenever a file changes
  -q, --quiet                   Print no summary
      --features LIST           The device's features, such as shader-f16,subgroups (default: all)
      --language-features LIST  The WGSL language extensions on offer (default: all)
      --feature-level LEVEL     core (default) or compatibility
      --stdin-name NAME         What to call standard input in messages
  -h, --help                    Print this help
  -v, --version                 Print the version

For check:
      --requirements            List the features and extensions that each shader uses

For compile and reflect:
  -o, --output PATH             A file, a folder, or - for standard output
                                (default: compile writes beside the source, reflect prints)
  -c, --constant NAME=VALUE     Set an override, by name or @id; may be repeated

For compile:
  -e, --entry-point NAME        Emit only this entry point (default: all)
      --emit FORM               binary (default) or assembly
      --spirv-version VERSION   1.3 (default), 1.4, 1.5 or 1.6
      --bind G:B=SET:BINDING    Move the resource at @group(G) @binding(B); may be repeated
      --flip-y                  Negate the y of each vertex position
      --depth-range MIN:MAX     The viewport's depths, which frag_depth is clamped to (default: 0:1)
      --demote-to-helper        Let discard use shaderDemoteToHelperInvocation, as 1.6 does
      --no-bounds-checks        Trust the shader to keep its indices in range
      --debug                   Emit names and source lines

Exit codes: 0 for success, 1 for errors in a shader, 2 for wrong use.
`;
