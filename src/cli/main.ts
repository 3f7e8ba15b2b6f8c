#!/usr/bin/env node
import { Command } from "commander";
import { UserError } from "../engine/mistakes.ts";
import { fightCommand } from "./fight.ts";

try {
  await new Command("foregone").addCommand(fightCommand()).parseAsync();
} catch (error) {
  if (!(error instanceof UserError)) throw error;
  console.error(`error: ${error.message}`);
  process.exitCode = 1;
}
