// Runs the job's Python code under Pyodide.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { gunzipSync } from "node:zlib";
import { job } from "./job.mjs";

const load = (/** @type {string} */ path) => import(pathToFileURL(path).href);
const folder = join(job.modules, "pyodide");
const { loadPyodide } = await load(join(folder, "pyodide.mjs"));
const { LIBRARY, unpack } = await load(join(job.runtime, "files.js"));
const { speak } = await load(join(job.runtime, "speak.js"));

try {
  const pyodide = await loadPyodide({
    // Left to itself it reads its folder from a stack trace, and loses any parentheses.
    indexURL: folder,
    stdLibURL: job.library,
    // Bytecode is compiled without columns: tracebacks need them only to underline the source.
    env: { PYTHONHASHSEED: "0", PYTHONPATH: LIBRARY, PYTHONNODEBUGRANGES: "1" },
    /** @param {unknown} fs */
    async fsInit(fs) {
      for (const path of job.archives) unpack(fs, new Uint8Array(gunzipSync(readFileSync(path))));
    },
  });
  if (job.shared) pyodide.mountNodeFS("/shared", job.shared);
  pyodide.globals.set("speak", (/** @type {string} */ locale, /** @type {string=} */ path) =>
    speak(pyodide, locale, path ? pyodide.FS.readFile(path, { encoding: "utf8" }) : null),
  );
  // The stand-ins leave no event loop, so one is asked for only when the code needs it.
  await (/^await /m.test(job.code)
    ? pyodide.runPythonAsync(job.code)
    : pyodide.runPython(job.code));
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
