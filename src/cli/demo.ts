import type { Command } from "commander";
import { serverCommand } from "./serve.ts";

export function demoCommand(): Command {
  // A folder of its own keeps the sample battles out of what `serve` stores.
  return serverCommand("demo", ".foregone/demo", async (services) => {
    const { startDemo } = await import("../../db/demo/programme.ts");
    return startDemo(services);
  }).description("serve, with sample battles that keep something live");
}
