// Flags that several commands share.
import { Option } from "commander";
import { DEFAULT_DATA } from "../paths.ts";

export function rulesetOption(): Option {
  return new Option(
    "--ruleset <file>",
    "a module that exports a ruleset of your own; may be repeated",
  ).argParser((file: string, files: string[] = []) => [...files, file]);
}

export function dataOption(folder = DEFAULT_DATA): Option {
  return new Option("--data <folder>", "the embedded database's folder, used without DATABASE_URL").default(
    folder,
  );
}

export function urlOption(): Option {
  return new Option("--url <address>", "a running server, whose key is in FOREGONE_API_KEY").conflicts(
    "data",
  );
}
