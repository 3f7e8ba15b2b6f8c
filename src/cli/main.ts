#!/usr/bin/env node
import { UserError } from "../engine/mistakes.ts";
import { program } from "./program.ts";

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof UserError)) throw error;
  console.error(`error: ${error.message}`);
  process.exitCode = 1;
}
