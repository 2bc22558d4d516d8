// Frames of little-endian 32-bit words. `runner/wire.h` is the other end.
import { spawn } from 'node:child_process';
import { Child } from './child.js';
import { driverEnvironment, nativeProgram } from './tools.js';

export const bytesOf = (view) => new Uint8Array(view.buffer, view.byteOffset, view.byteLength);

const padded = (size) => (size + 3) & ~3;

/** Numbers and booleans become words, strings and typed arrays a size and bytes. Arrays are only groups. */
function encode(fields) {
  return Buffer.concat(
    fields.flat(Infinity).flatMap((field) => {
      if (typeof field === 'number' || typeof field === 'boolean') return [bytesOf(Uint32Array.of(field))];
      const bytes = typeof field === 'string' ? Buffer.from(field) : bytesOf(field);
      return [
        bytesOf(Uint32Array.of(bytes.length)),
        bytes,
        Buffer.alloc(padded(bytes.length) - bytes.length),
      ];
    }),
  );
}

export const list = (items) => [items.length, items];

export const reals = (...values) => [...new Uint32Array(Float32Array.from(values).buffer)];

function decode(frame) {
  const strings = [];
  for (let at = 8; at < frame.length; ) {
    const size = frame.readUInt32LE(at);
    strings.push(new Uint8Array(frame.subarray(at + 4, at + 4 + size)));
    at += 4 + padded(size);
  }
  if (frame.readUInt32LE(4) !== 0) throw new Error(Buffer.from(strings[0]).toString());
  return strings;
}

/**
 * Returns a function that sends fields to a program, and resolves with its byte strings. `prepare` gives the
 * command and its environment.
 */
export function connect(program, prepare = () => [[nativeProgram(program)], driverEnvironment]) {
  const child = new Child(program, (answer) => {
    const [[command, ...args], env] = prepare();
    const server = spawn(command, args, { env });
    let received = Buffer.alloc(0);
    server.stdout.on('data', (chunk) => {
      received = Buffer.concat([received, chunk]);
      if (received.length < 4 || received.length < 4 + 4 * received.readUInt32LE(0)) return;
      answer(received);
      received = Buffer.alloc(0);
    });
    return server;
  });
  return async (...fields) => {
    const body = encode(fields);
    return decode(
      await child.ask((server) => server.stdin.write(Buffer.concat([encode([body.length / 4]), body]))),
    );
  };
}
