// Filling Python's file system. The build runs this under Node too.

/** Where the archives put the standard library. */
export const LIBRARY = "/library";

const TAR_BLOCK = 512;
const TAR_FIELDS = { name: [0, 100], size: [124, 136] };

/**
 * The files in one of the build's tar archives, which hold only plain files with short names.
 * Python needs these to start, and a general reader takes ten times as long.
 * @param {Uint8Array<ArrayBuffer>} tar
 */
export function* filesIn(tar) {
  const decoder = new TextDecoder();
  for (let at = 0; tar[at]; ) {
    const header = tar.subarray(at, at + TAR_BLOCK);
    /** @param {number[]} span */
    const field = (span) => decoder.decode(header.subarray(...span)).replace(/\0.*/s, "");
    const size = Number.parseInt(field(TAR_FIELDS.size), 8);
    // An entry is itself an archive, and so is any row of them.
    const entry = tar.subarray(at, at + TAR_BLOCK + Math.ceil(size / TAR_BLOCK) * TAR_BLOCK);
    const content = entry.subarray(TAR_BLOCK, TAR_BLOCK + size);
    yield { path: `/${field(TAR_FIELDS.name)}`, content, entry };
    at += entry.length;
  }
}

/**
 * @param {import("./types").FileSystem} fs
 * @param {Uint8Array<ArrayBuffer>} tar
 */
export function unpack(fs, tar) {
  /** Making a folder that exists is slow. */
  const made = new Set();
  for (const { path, content } of filesIn(tar)) {
    const folder = path.slice(0, path.lastIndexOf("/"));
    if (!made.has(folder)) fs.mkdirTree(folder);
    made.add(folder);
    fs.writeFile(path, content, { canOwn: true });
  }
}
