// Lets `npm start` and `npm test` work on a fresh clone: installs the locked packages if any is missing.
import { execSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";

const packagesIn = (file) => (existsSync(file) ? JSON.parse(readFileSync(file, "utf8")).packages : {});

const installed = packagesIn("node_modules/.package-lock.json");
const outdated = Object.entries(packagesIn("package-lock.json")).some(
  ([path, wanted]) => path !== "" && !wanted.optional && installed[path]?.version !== wanted.version,
);

if (outdated) {
  console.log("Installing packages from npm…");
  execSync("npm ci --include=dev --ignore-scripts --no-audit --no-fund", { stdio: "inherit" });
}
