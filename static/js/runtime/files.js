// Filling Python's file system. The build runs this under Node too.

/** Where the archives put the standard library. */
export const LIBRARY = "/library";

const TAR_BLOCK = 512;
const TAR_FIELDS = { name: [0, 100], size: [124, 136] };

/**
 * Unpack one of the build's tar archives, which hold only plain files with short names. Python
 * needs these files to start, and a general reader takes ten times as long, on every start.
 * @param {import("./types").FileSystem} fs
 * @param {Uint8Array} tar
 */
export function unpack(fs, tar) {
  const decoder = new TextDecoder();
  /** Making a folder that exists is slow. */
  const made = new Set();
  for (let at = 0; tar[at]; ) {
    const header = tar.subarray(at, at + TAR_BLOCK);
    /** @param {number[]} span */
    const field = (span) => decoder.decode(header.subarray(...span)).replace(/\0.*/s, "");
    const path = `/${field(TAR_FIELDS.name)}`;
    const size = Number.parseInt(field(TAR_FIELDS.size), 8);
    const folder = path.slice(0, path.lastIndexOf("/"));
    if (!made.has(folder)) fs.mkdirTree(folder);
    made.add(folder);
    at += TAR_BLOCK;
    fs.writeFile(path, tar.subarray(at, at + size), { canOwn: true });
    at += Math.ceil(size / TAR_BLOCK) * TAR_BLOCK;
  }
}
