// What every script here starts from: its job, and the npm packages of the workspace.

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";

export const job = JSON.parse(readFileSync(0, "utf8"));

/** The scripts may be installed far from node_modules, so a plain import would not find it. */
export const require = createRequire(join(job.modules, "index.js"));
