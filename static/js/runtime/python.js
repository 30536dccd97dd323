// Starts Pyodide in the Worker, from files that have been checked.

import { download, LoadError, textOf, useStored } from "./download.js";
import { LIBRARY, unpack } from "./files.js";
import { speak } from "./speak.js";

/** @import { Download, FileSystem, Python, Start } from "./types" */

/** Where Pyodide is told that its WebAssembly is: it insists on a fetch, which is not used. */
const NOWHERE = "data:,";
/** Stands in for Pyodide's zipped standard library: ours comes precompiled, in the archives. */
const EMPTY_ZIP = `data:,PK%05%06${"%00".repeat(18)}`;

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
 * `loadPyodide` cannot be handed a compiled module, and never settles if instantiation fails. So
 * the function that it would call is replaced.
 * @param {Promise<WebAssembly.Module>} compiled
 * @returns {Promise<never>} Rejects if compilation or instantiation fails.
 */
function supply(compiled) {
  return new Promise((_, reject) => {
    compiled.catch(reject);
    WebAssembly.instantiateStreaming = async (_response, imports) => {
      const module = await compiled;
      const instance = WebAssembly.instantiate(module, imports);
      instance.catch(reject);
      return { module, instance: await instance };
    };
  });
}

/**
 * Ask for every part at once. What the offline copy holds is used without another check, and only
 * a part that then fails is downloaded.
 * @param {Start} start
 * @param {(fraction: number) => void} onProgress
 */
function request({ files, cache, language }, onProgress) {
  const catalogue = files.catalogues[language];
  const all = [files.wasm, files.script, ...files.archives, catalogue].filter(Boolean);
  const total = all.reduce((sum, file) => sum + file.size, 0);
  /** @type {Map<Download, number>} */
  const arrived = new Map();
  /** @param {Download} file */
  const count = (file) => (/** @type {number} */ bytes) => {
    arrived.set(file, bytes);
    onProgress([...arrived.values()].reduce((sum, size) => sum + size) / total);
  };

  /** @template T @param {Download} file @param {(response: Response) => Promise<T>} use */
  async function get(file, use) {
    const result = cache && (await useStored(cache, file, use).catch(() => null));
    if (!result) return download(file, count(file), use);
    count(file)(file.size);
    return result;
  }

  /** @param {Download} file */
  async function importScript(file) {
    const stored = cache && (await import(file.url).catch(() => null));
    if (stored) count(file)(file.size);
    else await download(file, count(file), bytesOf);
    // A failed import is remembered by its address, and must not stand in the way of the repair.
    return stored || import(cache ? `${file.url}#again` : file.url);
  }

  return {
    compiled: get(files.wasm, compile).catch((error) => {
      // The bytes are right, so it is the browser that lacks something.
      throw error instanceof WebAssembly.CompileError ? new LoadError("old", "") : error;
    }),
    script: importScript(files.script),
    archives: Promise.all(files.archives.map((file) => get(file, bytesOf))),
    catalogue: catalogue ? get(catalogue, textOf) : null,
  };
}

/**
 * @param {Start} start
 * @param {(fraction: number) => void} onProgress The share of the bytes that has arrived.
 * @returns {Promise<Python>}
 */
export async function startPython(start, onProgress) {
  // Pyodide avoids a crash of iPadOS, and tells an iPad from a Mac by this, which a Worker lacks.
  Object.defineProperty(navigator, "maxTouchPoints", { value: start.touchPoints });
  const { compiled, script, archives, catalogue } = request(start, onProgress);
  const failure = supply(compiled);
  // Pyodide's script sets itself up while the WebAssembly is still on its way.
  const loading = Promise.all([script, archives, catalogue]).then(([runtime, tars]) =>
    runtime.loadPyodide({
      indexURL: NOWHERE,
      stdLibURL: EMPTY_ZIP,
      env: { PYTHONPATH: LIBRARY },
      createPyodideModule: runtime.createPyodideModule,
      lockFileContents: runtime.lock,
      /** @param {FileSystem} fs */
      async fsInit(fs) {
        for (const archive of tars) unpack(fs, archive);
      },
    }),
  );
  const pyodide = await Promise.race([loading, failure]);
  // Modules last as long as the Worker, so the collector need never look at them.
  const gc = pyodide.pyimport("gc");
  gc.disable();
  const { handle } = pyodide.pyimport("aces_up.app.handler");
  speak(pyodide, start.locale, await catalogue);
  gc.freeze();
  gc.enable();
  return { handle, speak: (locale, text) => speak(pyodide, locale, text) };
}
