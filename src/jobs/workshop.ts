import type { Logger } from "pino";
import type { AnyCampaign } from "../campaigns/campaign.ts";
import type { AnyRuleset } from "../engine/ruleset.ts";
import type { Stage } from "../live/stage.ts";
import type { Database } from "../store/database.ts";
import type { Computer } from "./computer.ts";

/** The parts of a server that its jobs use. */
export interface Workshop {
  settings: { retentionDays: number | undefined };
  rulesets: ReadonlyMap<string, AnyRuleset>;
  campaigns: ReadonlyMap<string, AnyCampaign>;
  db: Database;
  stage: Stage;
  computer: Computer;
  log: Logger;
}
