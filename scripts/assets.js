// Builds dist/assets: a script for each src/client/*.entry.ts, a stylesheet for each views/styles/*.css, and the icons.
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { build } from "esbuild";

const FOLDER = "dist/assets";
const LUCIDE = "node_modules/lucide-static";

const read = (file) => readFileSync(file, "utf8");

function filesIn(folder, ending, options) {
  return readdirSync(folder, options)
    .filter((name) => name.endsWith(ending))
    .map((name) => `${folder}/${name}`);
}

/** Renames the file into place, so that a running server never reads half of one. */
function publish(name, contents) {
  const draft = `dist/${name}.${process.pid}.tmp`;
  writeFileSync(draft, contents);
  renameSync(draft, `${FOLDER}/${name}`);
}

/** Holds every icon whose name stands in quotes in a template, or in the list that rulesets choose from. */
function sprite() {
  const sources = ["src/engine/display.ts", ...filesIn("views", ".eta", { recursive: true })];
  const quoted = sources.flatMap((file) => read(file).match(/(?<=["'])[a-z][a-z\d-]*(?=["'])/g) ?? []);
  const symbols = [...new Set(quoted)].sort().flatMap((name) => {
    const file = `${LUCIDE}/icons/${name}.svg`;
    if (!existsSync(file)) return [];
    const shapes = read(file).match(/<svg[^>]*>(.*)<\/svg>/s)[1];
    return `<symbol id="${name}" viewBox="0 0 24 24">${shapes.replace(/\s*\n\s*/g, "")}</symbol>`;
  });
  const licence = `<metadata><![CDATA[\n${read(`${LUCIDE}/LICENSE`)}]]></metadata>`;
  return ['<svg xmlns="http://www.w3.org/2000/svg">', licence, ...symbols, "</svg>\n"].join("\n");
}

export async function buildAssets() {
  const entries = [...filesIn("src/client", ".entry.ts"), ...filesIn("views/styles", ".css")];
  const { outputFiles } = await build({
    entryPoints: entries.map((file) => ({ in: file, out: basename(file).split(".")[0] })),
    outdir: FOLDER,
    bundle: true,
    minify: true,
    format: "esm",
    target: ["chrome111", "firefox115", "safari16.4"],
    write: false,
  });
  mkdirSync(FOLDER, { recursive: true });
  for (const { path, contents } of outputFiles) publish(basename(path), contents);
  publish("icons.svg", sprite());
  publish("logo.svg", read("views/logo.svg"));
}
