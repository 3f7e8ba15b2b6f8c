import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { UserError } from "../engine/mistakes.ts";
import { type AnyRuleset, defineRuleset } from "../engine/ruleset.ts";
import * as builtIn from "../rulesets/index.ts";

/** The built-in rulesets, and those that these modules export. */
export async function rulesetsWith(files: readonly string[] = []): Promise<AnyRuleset[]> {
  return [...Object.values(builtIn), ...(await Promise.all(files.map(exportedBy))).flat()];
}

/** The same by id, as a server holds them. Each worker thread loads them afresh. */
export async function loadRulesets(files: readonly string[] = []): Promise<Map<string, AnyRuleset>> {
  const rulesets = new Map<string, AnyRuleset>();
  for (const ruleset of await rulesetsWith(files)) {
    if (rulesets.has(ruleset.id)) throw new UserError(`Two rulesets have the id ${ruleset.id}`);
    rulesets.set(ruleset.id, ruleset);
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
