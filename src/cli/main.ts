#!/usr/bin/env node
import { Command } from "commander";
import { UserError } from "../engine/mistakes.ts";
import { packageVersion } from "../paths.ts";
import { exportCommand, restoreCommand } from "./archive.ts";
import { demoCommand } from "./demo.ts";
import { fightCommand } from "./fight.ts";
import { importCommand } from "./import.ts";
import { labCommand } from "./lab/index.ts";
import { serveCommand } from "./serve.ts";
import { verifyCommand } from "./verify.ts";

const program = new Command("foregone")
  .description("Computes battles at round end, and reveals them as if they were live.")
  .version(packageVersion);

for (const command of [
  demoCommand(),
  serveCommand(),
  fightCommand(),
  verifyCommand(),
  labCommand(),
  importCommand(),
  exportCommand(),
  restoreCommand(),
])
  program.addCommand(command);

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof UserError)) throw error;
  console.error(`error: ${error.message}`);
  process.exitCode = 1;
}
