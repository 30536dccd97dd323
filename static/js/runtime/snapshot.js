// Copies Python's memory, and has Pyodide start from such a copy instead of starting CPython.
// Every use of Pyodide's private snapshot options is in this file.
//
// A snapshot is Pyodide's own header; then, as 32-bit numbers, the memory's size, how many of its
// pages were kept, and where each begins; then those pages; and last an archive of the files that
// Python may yet read, which lie outside its memory. Only pages that CPython has changed are kept.

import { unpack } from "./files.js";

/** @import { CreateModule, EmscriptenModule, FileSystem } from "./types" */

const PAGE = 4096;
const WORD = Uint32Array.BYTES_PER_ELEMENT;
/**
 * Pyodide expects Python to hold seven JavaScript objects. The build replaces the modules that ask
 * for the last four (`_STAND_INS` in runtime.py).
 */
const OBJECTS_HELD = 3;

/** Pyodide's header has its own length as its second number. @param {Uint8Array} snapshot */
const headerOf = (snapshot) => snapshot.slice(0, new Uint32Array(snapshot.buffer, 0, 2)[1]);

/**
 * Where each page begins that is not as it was. Memory that has been added was all zeros.
 * @param {Int32Array} before
 * @param {Int32Array} now
 */
function changedPages(before, now) {
  const starts = new Set();
  for (let at = 0; at < now.length; at++)
    if (now[at] !== (at < before.length ? before[at] : 0))
      starts.add(at * WORD - ((at * WORD) % PAGE));
  return [...starts];
}

/** @param {EmscriptenModule} module */
function expectStandIns({ API }) {
  const expected = API.getExpectedKeys;
  API.getExpectedKeys = () => expected().slice(0, OBJECTS_HELD);
}

/**
 * `options` are for `loadPyodide`. `take` then gives the snapshot, and throws if Python holds a
 * JavaScript object, which no other Worker would have.
 * @param {CreateModule} create
 */
export function recorder(create) {
  /** @type {EmscriptenModule} */
  let module;
  /** The memory before CPython starts, which is the same in every Worker. @type {Int32Array} */
  let initial;
  return {
    options: {
      _makeSnapshot: true,
      /** @type {CreateModule} */
      async createPyodideModule(settings) {
        /** @this {EmscriptenModule} */
        function onRuntimeInitialized() {
          initial = new Int32Array(this.HEAPU8.slice().buffer);
        }
        module = await create(Object.assign(settings, { onRuntimeInitialized }));
        expectStandIns(module);
        return module;
      },
    },
    /** @param {Uint8Array<ArrayBuffer>[]} files The entries of the archive. */
    take(files) {
      const whole = module.API.makeSnapshot();
      const header = headerOf(whole);
      const memory = whole.subarray(header.length);
      const starts = changedPages(initial, new Int32Array(whole.buffer, header.length));
      const index = new Uint32Array([memory.length, starts.length, ...starts]);
      const pages = starts.map((at) => memory.subarray(at, at + PAGE));
      return new Blob([header, index, ...pages, ...files]).arrayBuffer();
    },
  };
}

/** @param {ArrayBuffer} snapshot */
function partsOf(snapshot) {
  const header = headerOf(new Uint8Array(snapshot));
  const [size, count] = new Uint32Array(snapshot, header.length, 2);
  const starts = new Uint32Array(snapshot, header.length + 2 * WORD, count);
  const pages = new Uint8Array(snapshot, starts.byteOffset + starts.byteLength, count * PAGE);
  const archive = new Uint8Array(snapshot.slice(pages.byteOffset + pages.length));
  return { header, size, starts, pages, archive };
}

/**
 * The options that have `loadPyodide` start from a snapshot. Pyodide is given only the header:
 * it would want the whole memory, of which two thirds are blank or constant.
 * @param {CreateModule} create
 * @param {ArrayBuffer} snapshot
 */
export function restoring(create, snapshot) {
  // Pyodide keeps its options for life, so the parts are taken out of this list once used.
  const unused = [partsOf(snapshot)];
  return {
    _loadSnapshot: unused[0].header,
    /** @param {FileSystem} fs */
    fsInit: async (fs) => unpack(fs, unused[0].archive),
    /** @type {CreateModule} */
    async createPyodideModule(settings) {
      const module = await create(settings);
      const { size, starts, pages } = unused.splice(0)[0];
      expectStandIns(module);
      if (size > module.HEAPU8.length) module.growMemory(size);
      starts.forEach((at, page) => {
        module.HEAPU8.set(pages.subarray(page * PAGE, (page + 1) * PAGE), at);
      });
      return module;
    },
  };
}
