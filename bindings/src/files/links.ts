// Where a path really leads.
import fs from 'node:fs';
import path from 'node:path';

/** Linux's own limit. The system reports a longer chain when the file is opened. */
const MAX_LINKS = 40;
const OWN_DESCRIPTOR = new RegExp(`^/(?:dev|proc/${process.pid}(?:/task/\\d+)?)/fd/(\\d+)$`);

/**
 * The same for all paths to one file, which need not exist: a dangling link leads to the file that writing
 * through it would make. A name of one of this process's descriptors, such as /dev/stdout, is not followed
 * on to the file that the shell opened.
 */
export function realPath(file: string, linksLeft = MAX_LINKS): string {
  const parent = path.dirname(file);
  const place = path.join(
    parent === file ? path.resolve(file) : realFolder(parent, linksLeft),
    path.basename(file),
  );
  if (linksLeft === 0 || OWN_DESCRIPTOR.test(place)) return place;
  try {
    const target = fs.readlinkSync(place);
    // Not `path.resolve`, which would cancel a `..` against a link before it.
    return realPath(
      path.isAbsolute(target) ? target : path.dirname(place) + path.sep + target,
      linksLeft - 1,
    );
  } catch {
    return place;
  }
}

function realFolder(folder: string, linksLeft: number): string {
  try {
    return fs.realpathSync.native(folder);
  } catch {
    return realPath(folder, Math.floor(linksLeft / 2));
  }
}

/** The open descriptor that a path such as /dev/stdout or /dev/fd/3 names. */
export function descriptorOf(file: string): number | undefined {
  const number = OWN_DESCRIPTOR.exec(realPath(file))?.[1];
  return number === undefined ? undefined : Number(number);
}
