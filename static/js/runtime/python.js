// Starts Pyodide in the Worker, from files that have been checked.

import { download, LoadError, textOf, useStored } from "./download.js";
import { filesIn, LIBRARY, unpack } from "./files.js";
import { recorder, restoring } from "./snapshot.js";
import { readSnapshot, writeSnapshot } from "./snapshot-store.js";
import { speak } from "./speak.js";

/** @import { CreateModule, Download, FileSystem, Python, Setup, Start } from "./types" */

/** Pyodide always fetches its WebAssembly. `supply` has it already, so that fetch goes here. */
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
 * What the offline copy holds is used without another check, and downloaded only if that fails.
 * @template T
 * @param {Download} file
 * @param {string | null} cache
 * @param {(response: Response) => Promise<T>} use
 * @param {(bytes: number) => void} onBytes
 */
async function get(file, cache, use, onBytes = () => {}) {
  const result = cache && (await useStored(cache, file, use).catch(() => null));
  if (!result) return download(file, onBytes, use);
  onBytes(file.size);
  return result;
}

/** Null for English. @param {Setup} setup @param {string} language */
export async function readCatalogue({ files, cache }, language) {
  const file = files.catalogues[language];
  return file ? get(file, cache, textOf) : null;
}

/**
 * Ask for every part at once.
 * @param {Setup} setup
 * @param {(fraction: number) => void} onProgress
 * @param {Promise<boolean> | false} restores Whether a snapshot stands in for the archives.
 */
function request({ files, cache }, onProgress, restores) {
  const total = [files.wasm, files.script, ...files.archives].reduce((sum, f) => sum + f.size, 0);
  /** @type {Map<Download, number>} */
  const arrived = new Map();
  /** @param {Download} file */
  const count = (file) => (/** @type {number} */ bytes) => {
    arrived.set(file, bytes);
    onProgress([...arrived.values()].reduce((sum, size) => sum + size) / total);
  };

  /** @param {Download} file */
  async function importScript(file) {
    const stored = cache && (await import(file.url).catch(() => null));
    if (stored) count(file)(file.size);
    else await download(file, count(file), bytesOf);
    // A failed import is remembered by its address, and must not stand in the way of the repair.
    return stored || import(cache ? `${file.url}#again` : file.url);
  }

  async function archives() {
    if (!(restores && (await restores)))
      return Promise.all(files.archives.map((file) => get(file, cache, bytesOf, count(file))));
    for (const file of files.archives) count(file)(file.size);
    return [];
  }

  return {
    compiled: get(files.wasm, cache, compile, count(files.wasm)).catch((error) => {
      // The bytes are right, so it is the browser that lacks something.
      throw error instanceof WebAssembly.CompileError ? new LoadError("old", "") : error;
    }),
    script: importScript(files.script),
    archives: archives(),
  };
}

/**
 * Load Pyodide, and import the game unless a snapshot has it.
 * @param {ReturnType<typeof request>} parts
 * @param {(create: CreateModule) => Promise<object>} moreOptions
 */
async function load({ compiled, script, archives }, moreOptions) {
  const failure = supply(compiled);
  // Pyodide's script sets itself up while the WebAssembly is still on its way.
  const loading = Promise.all([script, archives]).then(async ([runtime, tars]) =>
    runtime.loadPyodide({
      indexURL: NOWHERE,
      stdLibURL: EMPTY_ZIP,
      // Left to itself, Emscripten puts the browser's language in LANG, and so in the snapshot.
      env: { PYTHONPATH: LIBRARY, LANG: "C.UTF-8" },
      createPyodideModule: runtime.createPyodideModule,
      lockFileContents: runtime.lock,
      /** @param {FileSystem} fs */
      async fsInit(fs) {
        for (const archive of tars) unpack(fs, archive);
      },
      ...(await moreOptions(runtime.createPyodideModule)),
    }),
  );
  const pyodide = await Promise.race([loading, failure]);
  // Modules last as long as the Worker, so the collector need never look at them.
  const gc = pyodide.pyimport("gc");
  gc.disable();
  const game = pyodide.pyimport("aces_up.app.handler");
  gc.freeze();
  gc.enable();
  return { pyodide, game };
}

/**
 * Pyodide avoids a crash of iPadOS, and tells an iPad from a Mac by this, which a Worker lacks.
 * @param {number} value
 */
const setTouchPoints = (value) => Object.defineProperty(navigator, "maxTouchPoints", { value });

/**
 * @param {Start} start
 * @param {(fraction: number) => void} onProgress The share of the bytes that has arrived.
 * @param {() => void} onRestoring Python will start from a snapshot, and fail if that is bad.
 * @returns {Promise<Python>}
 */
export async function startPython(start, onProgress, onRestoring) {
  setTouchPoints(start.touchPoints);
  let reading = start.snapshot && start.cache ? readSnapshot(start.cache) : null;
  const parts = request(start, onProgress, reading?.then(Boolean) ?? false);
  const { pyodide, game } = await load(parts, async (create) => {
    const snapshot = await reading;
    reading = null; // or it would stay in memory
    if (!snapshot) return {};
    onRestoring();
    return restoring(create, snapshot);
  });
  return { handle: game.handle, speak: (locale, text) => speak(pyodide, locale, text) };
}

/**
 * Store a snapshot of a Python that has rehearsed, but has been told nothing of the player.
 * @param {Setup & {cache: string}} setup
 */
export async function makeSnapshot(setup) {
  setTouchPoints(setup.touchPoints);
  const parts = request(setup, () => {}, false);
  const { options, take } = recorder((await parts.script).createPyodideModule);
  const { pyodide, game } = await load(parts, async () => options);
  const warming = pyodide.pyimport("aces_up.app.actions.warming");
  warming.rehearse_everything(game.Handler);
  const spent = new Set(warming.spent_files());
  const files = (await parts.archives).flatMap((tar) => [...filesIn(tar)]);
  pyodide.pyimport("gc").collect();
  const wanted = files.filter(({ path }) => !spent.has(path)).map(({ entry }) => entry);
  await writeSnapshot(setup.cache, await take(wanted));
}
