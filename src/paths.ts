import { createRequire } from "node:module";
import { dirname, join } from "node:path";

// The package finds itself by name, which gives the same folder from the source and from dist/.
const require = createRequire(import.meta.url);
const root = dirname(require.resolve("foregone/package.json"));

/** The embedded database's folder, from the working directory. */
export const DEFAULT_DATA = ".foregone/data";

export const packageVersion: string = require("foregone/package.json").version;

/** The path of a file that ships with Foregone. */
export function inPackage(...parts: string[]): string {
  return join(root, ...parts);
}
