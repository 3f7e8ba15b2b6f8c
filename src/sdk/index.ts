// `foregone/client`: the API for Node.js and browsers. From the rest of the package it takes only types.
import type { AnyRuleset } from "../engine/ruleset.ts";
import { Client } from "./client.ts";
import type { ClientOptions } from "./request.ts";
import type { BuiltIn } from "./types.ts";

export type { DeliveryJson as Delivery, WebhookJson as Webhook } from "../protocol/results.ts";
export type { RoundJson as Round } from "../protocol/rounds.ts";
export type { ProblemJson as Problem } from "../protocol/server.ts";
export type { FeedOptions, FollowOptions } from "./follow.ts";
export { type CallOptions, type ClientOptions, type CreateOptions, ProblemError } from "./request.ts";
export type * from "./types.ts";
export type { Client };

/** `Own` adds the types of a game's own rulesets, by their ids: `createClient<{ tug: typeof tug }>(…)`. */
export function createClient<Own extends Record<string, AnyRuleset> = Record<never, never>>(
  options: ClientOptions,
): Client<BuiltIn & Own> {
  return new Client(options);
}
