// The protocol's library trusts every header, so after one wrong length it would never find another message.
import { Transform } from 'node:stream';

const HEADER = /Content-Length: *(\d+)\r\n(?:[\w-]+:[ -~]*\r\n)*\r\n/gi;

/** Passes messages on with true lengths. JSON cannot hold a header, so one always starts a message. */
export function reframing(): Transform {
  /** A character for each byte. */
  let pending = '';
  return new Transform({
    transform(chunk: Buffer, _, done) {
      pending += chunk.toString('latin1');
      const headers = [...pending.matchAll(HEADER)];
      let taken = 0;
      for (const [count, { 0: header, 1: length, index }] of headers.entries()) {
        const start = index + header.length;
        const end = Math.min(start + Number(length), headers[count + 1]?.index ?? Infinity);
        if (end > pending.length) break;
        this.push(`Content-Length: ${end - start}\r\n\r\n${pending.slice(start, end)}`, 'latin1');
        taken = end;
      }
      pending = pending.slice(taken);
      done();
    },
  });
}
