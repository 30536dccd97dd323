// Starts Pyodide in the Worker, from files that have been checked.

import { download, downloadNow, LoadError } from "./download.js";
import { addOnDemand, LIBRARY, unpack } from "./files.js";

/** @import { Download, EngineFiles, FileSystem } from "./types" */

/** Stands in for Pyodide's zipped standard library: ours comes precompiled, in the archives. */
const EMPTY_ZIP = Uint8Array.of(0x50, 0x4b, 5, 6, ...new Uint8Array(18));

/** @param {Response} response */
const bytesOf = async (response) => new Uint8Array(await response.arrayBuffer());

/** @param {Response} response */
async function compile(response) {
  // Streaming overlaps the download and lets the browser keep the machine code, but it refuses
  // any other media type.
  return response.headers.get("Content-Type") === "application/wasm"
    ? WebAssembly.compileStreaming(response)
    : WebAssembly.compile(await response.arrayBuffer());
}

/**
 * `loadPyodide` insists on fetching for itself, and never settles if instantiation fails. So the
 * two globals that it would use are replaced; this Worker has no further use for them.
 * @param {WebAssembly.Module} module
 * @returns {Promise<never>} Rejects if instantiation fails.
 */
function supply(module) {
  globalThis.fetch = async () => new Response(EMPTY_ZIP);
  return new Promise((_, reject) => {
    WebAssembly.instantiateStreaming = async (_response, imports) => {
      const instance = WebAssembly.instantiate(module, imports);
      instance.catch(reject);
      return { module, instance: await instance };
    };
  });
}

/**
 * @param {EngineFiles} files
 * @param {(fraction: number) => void} onProgress The share of the bytes that has arrived.
 * @returns {Promise<(text: string) => string>} Python's message handler.
 */
export async function startPython(files, onProgress) {
  const all = [files.wasm, files.script, ...files.archives];
  const total = all.reduce((sum, file) => sum + file.size, 0);
  /** @type {Map<Download, number>} */
  const arrived = new Map();
  /** @param {Download} file */
  const count = (file) => (/** @type {number} */ bytes) => {
    arrived.set(file, bytes);
    onProgress([...arrived.values()].reduce((sum, size) => sum + size) / total);
  };

  const [module, runtime, archives] = await Promise.all([
    download(files.wasm, count(files.wasm), compile).catch((error) => {
      // The bytes are right, so it is the browser that lacks something.
      throw error instanceof WebAssembly.CompileError ? new LoadError("old", "") : error;
    }),
    download(files.script, count(files.script), bytesOf).then(() => import(files.script.url)),
    Promise.all(files.archives.map((file) => download(file, count(file), bytesOf))),
  ]);

  const failure = supply(module);
  const loading = runtime.loadPyodide({
    indexURL: "file:///",
    env: { PYTHONPATH: LIBRARY },
    createPyodideModule: runtime.createPyodideModule,
    lockFileContents: runtime.lock,
    /** @param {FileSystem} fs */
    async fsInit(fs) {
      for (const archive of archives) unpack(fs, archive);
      addOnDemand(fs, files.onDemand, downloadNow);
    },
  });
  const pyodide = await Promise.race([loading, failure]);
  return pyodide.pyimport("aces_up.app.handler").handle;
}
