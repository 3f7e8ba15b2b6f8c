// Builds dist/: the Node code with its type declarations, and the browser's scripts, styles and icons.
// With --assets, it builds only the browser's part.
import { spawnSync } from "node:child_process";
import { chmodSync } from "node:fs";
import { buildAssets } from "./assets.js";

await buildAssets();

if (!process.argv.includes("--assets")) {
  const { status } = spawnSync(process.execPath, ["node_modules/typescript/bin/tsc", "--noCheck"], {
    stdio: "inherit",
  });
  if (status !== 0) process.exit(status ?? 1);
  chmodSync("dist/src/cli/main.js", 0o755);
}
