import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { UserError } from "../engine/mistakes.ts";
import { type AnyRuleset, defineRuleset } from "../engine/ruleset.ts";
import * as builtIn from "../rulesets/index.ts";

/** The built-in rulesets, and those that these modules export, by id. Each worker thread loads them afresh. */
export async function loadRulesets(files: readonly string[]): Promise<Map<string, AnyRuleset>> {
  const all: AnyRuleset[] = Object.values(builtIn);
  const rulesets = new Map(all.map((ruleset) => [ruleset.id, ruleset]));
  for (const file of files) {
    for (const ruleset of await exportedBy(file)) {
      if (rulesets.has(ruleset.id)) {
        throw new UserError(`${file} has a ruleset with the id ${ruleset.id}, which is taken`);
      }
      rulesets.set(ruleset.id, ruleset);
    }
  }
  return rulesets;
}

async function exportedBy(file: string): Promise<AnyRuleset[]> {
  if (!existsSync(file)) throw new UserError(`There is no ruleset file ${resolve(file)}`);
  try {
    const exported = new Set<AnyRuleset | undefined>(Object.values(await import(pathToFileURL(file).href)));
    const rulesets = [...exported].flatMap((value) => (value?.play ? [defineRuleset(value)] : []));
    if (rulesets.length === 0) throw new Error("it exports nothing that was made with defineRuleset");
    return rulesets;
  } catch (error) {
    throw new UserError(`Cannot load the ruleset file ${file}: ${(error as Error).message}`);
  }
}
