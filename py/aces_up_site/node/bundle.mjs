// Bundles with esbuild. The job holds its options for each build.

import { job, require } from "./job.mjs";

const builds = job.builds.map((/** @type {object} */ options) =>
  require("esbuild").build({ ...options, logLevel: "warning" }),
);
await Promise.all(builds).catch(() => {
  process.exitCode = 1;
});
