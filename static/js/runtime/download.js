// Fetching the engine's files: counted, checked, and fetched afresh when a cached copy is bad.

/** @import { Download, Failure } from "./types" */

export class LoadError extends Error {
  /**
   * @param {Failure} failure
   * @param {string} detail
   */
  constructor(failure, detail) {
    super(detail);
    this.failure = failure;
  }
}

/**
 * Read a file to its end, counting the bytes, and have the browser check its hash. `integrity` on
 * the download itself would hold back every byte until the last, and `crypto.subtle` is absent
 * over plain HTTP, so what arrived is fetched again from memory.
 * @param {Download} file
 * @param {Response} response
 * @param {(bytes: number) => void} onBytes
 */
async function verify(file, response, onBytes) {
  const reader = /** @type {ReadableStream} */ (response.body).getReader();
  const chunks = [];
  let size = 0;
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    chunks.push(chunk.value);
    size += chunk.value.length;
    // The last byte counts only once the file is known to be good.
    onBytes(Math.min(size, file.size - 1));
  }
  // The single file's parts are in memory already, and WebKit lets its Worker fetch no blob.
  const arrived = file.url.startsWith("data:") ? file.url : URL.createObjectURL(new Blob(chunks));
  const checked = await fetch(arrived, { integrity: file.integrity }).catch(() => null);
  URL.revokeObjectURL(arrived);
  if (!checked) throw new LoadError("damaged", file.name);
  onBytes(size);
}

/** @param {Response} response */
export const textOf = (response) => response.text();

/** @param {Response} response */
function inflate(response) {
  const body = response.body?.pipeThrough(new DecompressionStream("gzip"));
  return new Response(body, { headers: response.headers });
}

/**
 * Give `use` the service worker's copy of a file, which was checked as it was stored.
 * @template T
 * @param {string} cacheName
 * @param {Download} file
 * @param {(response: Response) => Promise<T>} use
 * @returns {Promise<T>}
 */
export async function useStored(cacheName, file, use) {
  const response = await caches.match(file.url, { cacheName, ignoreVary: true });
  if (!response) throw new LoadError("missing", file.name);
  return use(file.gzipped ? inflate(response) : response);
}

/**
 * Give a file to `use` while it arrives, and return the result once the file has proved whole.
 * @template T
 * @param {Download} file
 * @param {(bytes: number) => void} onBytes How much of it has arrived.
 * @param {(response: Response) => Promise<T>} use
 * @returns {Promise<T>}
 */
export async function download(file, onBytes, use) {
  /** @param {RequestCache} cache */
  async function attempt(cache) {
    let result;
    try {
      const response = await fetch(file.url, { cache });
      if (!response.ok) throw new LoadError("missing", `${file.name} (HTTP ${response.status})`);
      const copy = response.clone();
      result = use(file.gzipped ? inflate(response) : response);
      // If the file is bad, that is the error to report, not what `use` made of it.
      result.catch(() => {});
      await verify(file, copy, onBytes);
    } catch (error) {
      throw error instanceof LoadError ? error : new LoadError("cut", file.name);
    }
    return result;
  }
  // A file's name holds its hash, so a cached copy is never stale. It may be damaged.
  return attempt("force-cache").catch((error) => {
    if (error instanceof LoadError) return attempt("reload");
    throw error;
  });
}
