import { expectU32, wrongType } from '../core/arguments.js';
import type { StorageBuffer } from './types.js';

// src/glsl/buffers.cpp reads this layout.
const TEXEL_BYTES = 16;
const ROW_TEXELS = 2048;

function bytesOf(data: BufferSource, name: string): Uint8Array {
  if (ArrayBuffer.isView(data)) return new Uint8Array(data.buffer, data.byteOffset, data.byteLength);
  if (data instanceof ArrayBuffer) return new Uint8Array(data);
  throw wrongType(name, 'an ArrayBuffer or a view of one', data);
}

/**
 * Makes the texture that stands for a read-only storage buffer, and binds it to the active unit.
 * @param contents Its bytes, or how many zeros it starts with.
 */
export function createStorageBuffer(
  gl: WebGL2RenderingContext,
  contents: BufferSource | number,
): StorageBuffer {
  const size =
    typeof contents === 'number' ? expectU32(contents, 'contents') : bytesOf(contents, 'contents').length;
  const texels = Math.max(Math.ceil(size / TEXEL_BYTES), 1);
  const [width, height] = [Math.min(texels, ROW_TEXELS), Math.ceil(texels / ROW_TEXELS)];
  const mostBytes = gl.getParameter(gl.MAX_TEXTURE_SIZE) * ROW_TEXELS * TEXEL_BYTES;
  if (size > mostBytes && !gl.isContextLost()) {
    throw new RangeError(`a storage buffer can have ${mostBytes} bytes in this context, and not ${size}`);
  }
  // Only whole texels can be written, so this keeps the bytes around a write that ends within a row.
  const words = new Uint32Array((width * height * TEXEL_BYTES) / Uint32Array.BYTES_PER_ELEMENT);
  const texture = gl.createTexture();
  gl.bindTexture(gl.TEXTURE_2D, texture);
  gl.texStorage2D(gl.TEXTURE_2D, 1, gl.RGBA32UI, width, height);

  function write(data: BufferSource): void {
    const bytes = bytesOf(data, 'data');
    if (bytes.length > size) throw new RangeError(`${bytes.length} bytes do not fit in a buffer of ${size}`);
    new Uint8Array(words.buffer).set(bytes);
    const rows = Math.ceil(bytes.length / (width * TEXEL_BYTES));
    // A page that uploads images often leaves these on, and they would move or change the words.
    const flags = [gl.UNPACK_FLIP_Y_WEBGL, gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL].filter((flag) =>
      gl.getParameter(flag),
    );
    for (const flag of flags) gl.pixelStorei(flag, false);
    gl.bindTexture(gl.TEXTURE_2D, texture);
    gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, 0, width, rows, gl.RGBA_INTEGER, gl.UNSIGNED_INT, words);
    for (const flag of flags) gl.pixelStorei(flag, true);
  }

  if (typeof contents !== 'number') write(contents);
  return { texture, size, write };
}
