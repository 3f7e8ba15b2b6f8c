import { Option } from "commander";

export function rulesetOption(): Option {
  return new Option(
    "--ruleset <file>",
    "a module that exports a ruleset of your own; may be repeated",
  ).argParser((file: string, files: string[] = []) => [...files, file]);
}
