// A link's fragment is `v1.` and the state as JSON, compressed with zlib, in base64url.
// zlib's checksum is what tells a damaged link from a whole one.

import { MAX_TEXT_BYTES, readState, type State } from './state.ts';

const VERSION = '1';
const DAMAGED = 'This link is damaged. It may have been cut short when it was copied.';

export async function encodeLink(state: State): Promise<string> {
  const stream = new Blob([JSON.stringify(state)]).stream().pipeThrough(new CompressionStream('deflate'));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  return `#v${VERSION}.${base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')}`;
}

async function inflate(payload: string): Promise<string> {
  const binary = atob(payload.replaceAll('-', '+').replaceAll('_', '/'));
  const bytes = Uint8Array.from(binary, (character) => character.charCodeAt(0));
  let size = 0;
  const bounded = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      size += chunk.length;
      // Escapes and settings make the JSON longer than the largest text.
      if (size > 2 * MAX_TEXT_BYTES) controller.error(new RangeError('The link holds too much.'));
      else controller.enqueue(chunk);
    },
  });
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream('deflate'));
  return new Response(stream.pipeThrough(bounded)).text();
}

export async function decodeLink(fragment: string): Promise<{ state: State } | { problem: string }> {
  const [, version, payload] = /^#v(\d+)\.(.*)$/.exec(fragment) ?? [];
  if (payload === undefined) return { problem: DAMAGED };
  if (version !== VERSION) return { problem: 'This link was made by a newer version of the playground.' };
  try {
    const state = readState(JSON.parse(await inflate(payload)));
    return state ? { state } : { problem: DAMAGED };
  } catch {
    return { problem: DAMAGED };
  }
}
