// Bundles with esbuild. The job holds esbuild's options, and the files behind `#name` imports.

import { job, require } from "./job.mjs";

/** @type {import("esbuild").Plugin} */
const generated = {
  name: "generated",
  setup(build) {
    build.onResolve({ filter: /^#/ }, ({ path }) =>
      path in job.generated ? { path: job.generated[path] } : undefined,
    );
  },
};

const builds = job.builds.map((/** @type {object} */ options) =>
  require("esbuild").build({ ...options, plugins: [generated], logLevel: "warning" }),
);
await Promise.all(builds).catch(() => {
  process.exitCode = 1;
});
