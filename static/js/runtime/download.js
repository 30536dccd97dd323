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
 * Whether these bytes have the file's hash. `integrity` on the download itself would hold back
 * every byte until the last, leaving no progress to show and nothing to compile meanwhile.
 * @param {Download} file
 * @param {ArrayBuffer} bytes
 */
async function isWhole({ url, integrity }, bytes) {
  if (crypto.subtle) {
    const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
    return integrity === `sha256-${btoa(String.fromCharCode(...digest))}`;
  }
  // Without HTTPS only `fetch` will hash, which is slower. WebKit gives the single file no blobs.
  const inMemory = url.startsWith("data:") ? url : URL.createObjectURL(new Blob([bytes]));
  const response = await fetch(inMemory, { integrity }).catch(() => null);
  URL.revokeObjectURL(inMemory);
  return Boolean(response);
}

/**
 * Read a file to its end, counting the bytes, and check it.
 * @param {Download} file
 * @param {Response} response
 * @param {(bytes: number) => void} onBytes
 */
async function verify(file, response, onBytes) {
  const reader = /** @type {ReadableStream<Uint8Array>} */ (response.body).getReader();
  const bytes = new Uint8Array(file.size);
  let size = 0;
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    if (size + chunk.value.length <= file.size) bytes.set(chunk.value, size);
    size += chunk.value.length;
    // The last byte counts only once the file is known to be good.
    onBytes(Math.min(size, file.size - 1));
  }
  if (size !== file.size || !(await isWhole(file, bytes.buffer)))
    throw new LoadError("damaged", file.name);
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
  const [stored, fetched] = await Promise.all([
    caches.match(file.url, { cacheName, ignoreVary: true }),
    // This gives the same copy, but only then does the browser keep the code that it compiles.
    file.name.endsWith(".wasm") && fetch(file.url),
  ]);
  if (!stored) throw new LoadError("missing", file.name);
  const response = fetched || stored;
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
