// Runs tsc on the page scripts. tsc checks whatever a script imports, even a file that its
// configuration excludes, so the errors in unchecked scripts are left out here instead.

import { spawnSync } from "node:child_process";
import { unchecked } from "./unchecked.mjs";

const tsc = spawnSync("node_modules/.bin/tsc", ["--pretty", "false"], { encoding: "utf8" });
if (tsc.error) throw tsc.error;

// An error begins "path(line,column): ", and its further lines are indented.
const errors = tsc.stdout.split(/\n(?! )/).filter(Boolean);
const counted = errors.filter((error) => !unchecked.some((path) => error.startsWith(`${path}(`)));
// After a syntax error tsc checks no types at all, so that counts wherever it is.
const unparsed = errors.filter((error) => /: error TS1\d{3}:/.test(error));
const hasCrashed = tsc.status !== 0 && (errors.length === 0 || tsc.stderr !== "");

const problems = [...new Set([...unparsed, ...counted])];
if (hasCrashed) problems.push(`tsc failed: ${tsc.stderr}`);
for (const problem of problems) console.error(problem);
process.exitCode = problems.length ? 1 : 0;
