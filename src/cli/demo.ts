import type { Command } from "commander";
import { serverCommand } from "./serve.ts";

/** A folder of its own keeps the sample battles out of what `serve` stores. */
const DEMO_DATA = ".foregone/demo";

/** The demo clears up only in its own folder, since any other database may hold a game's real battles. */
export function demoRetentionDays(data: string, databaseUrl = ""): number | undefined {
  return data === DEMO_DATA && databaseUrl.trim() === "" ? 2 : undefined;
}

export function demoCommand(): Command {
  return serverCommand("demo", DEMO_DATA, async (services, data) => {
    services.settings.retentionDays ??= demoRetentionDays(data, process.env.DATABASE_URL);
    const { startDemo } = await import("../../db/demo/programme.ts");
    return startDemo(services);
  }).description("serve, with sample battles that keep something live");
}
