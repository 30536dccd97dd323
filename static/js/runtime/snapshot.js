// Copies Python's memory, and has Pyodide start from such a copy instead of starting CPython.
// Every use of Pyodide's private snapshot options is in this file.
//
// A snapshot is Pyodide's own header; then, as 32-bit numbers, the memory's size, how many of its
// pages were kept, and where each begins; then those pages; and last an archive of the files that
// Python may yet read, which lie outside its memory. Blank pages are left out.

import { unpack } from "./files.js";

/** @import { CreateModule, EmscriptenModule, FileSystem } from "./types" */

const PAGE = 65536;
const WORD = Uint32Array.BYTES_PER_ELEMENT;
/** Pyodide expects Python to hold seven JavaScript objects. The stand-ins never ask for four. */
const OBJECTS_HELD = 3;

/** Pyodide's header has its own length as its second number. @param {Uint8Array} snapshot */
const headerOf = (snapshot) => snapshot.slice(0, new Uint32Array(snapshot.buffer, 0, 2)[1]);

/** Where each page that is not all zeros begins. @param {Uint8Array} memory */
function pagesInUse({ buffer, byteOffset, length }) {
  const starts = Array.from({ length: length / PAGE }, (_, page) => page * PAGE);
  return starts.filter((at) => new Uint32Array(buffer, byteOffset + at, PAGE / WORD).some(Boolean));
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
  /** What a new module has written before CPython starts must be overwritten, if only by zeros. */
  let preset = /** @type {number[]} */ ([]);
  return {
    options: {
      _makeSnapshot: true,
      /** @type {CreateModule} */
      async createPyodideModule(settings) {
        /** @this {EmscriptenModule} */
        function onRuntimeInitialized() {
          preset = pagesInUse(this.HEAPU8);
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
      const starts = [...new Set([...preset, ...pagesInUse(memory)])];
      const index = Uint32Array.of(memory.length, starts.length, ...starts);
      const pages = starts.map((at) => memory.subarray(at, at + PAGE));
      return new Blob([header, index, ...pages, ...files]).arrayBuffer();
    },
  };
}

/**
 * The options that have `loadPyodide` start from a snapshot. Pyodide is given only the header:
 * it would copy the blank pages too, and the device would then have to find memory for them.
 * @param {CreateModule} create
 * @param {ArrayBuffer} snapshot
 */
export function restoring(create, snapshot) {
  const header = headerOf(new Uint8Array(snapshot));
  const [size, count] = new Uint32Array(snapshot, header.length, 2);
  const starts = new Uint32Array(snapshot, header.length + 2 * WORD, count).slice();
  const first = header.length + (2 + count) * WORD;
  return {
    _loadSnapshot: header,
    /** @param {FileSystem} fs */
    async fsInit(fs) {
      unpack(fs, new Uint8Array(snapshot.slice(first + count * PAGE)));
    },
    /** @type {CreateModule} */
    async createPyodideModule(settings) {
      const module = await create(settings);
      expectStandIns(module);
      if (size > module.HEAPU8.length) module.growMemory(size);
      starts.forEach((at, page) => {
        module.HEAPU8.set(new Uint8Array(snapshot, first + page * PAGE, PAGE), at);
      });
      // Pyodide keeps its options for life, and these functions with them.
      snapshot = new ArrayBuffer(0);
      return module;
    },
  };
}
