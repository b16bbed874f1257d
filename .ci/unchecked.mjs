import { readFileSync } from "node:fs";

/** The paths, from the repository's root, of the scripts that neither checker reports on. */
export const unchecked = readFileSync(new URL("unchecked-scripts.txt", import.meta.url), "utf8")
  .split(/\r?\n/)
  .filter((line) => line && !line.startsWith("#"));
