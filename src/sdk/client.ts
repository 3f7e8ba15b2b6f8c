import type { Side } from "../engine/battle.ts";
import type {
  AcceptedOrderJson,
  EventJson,
  PassJson,
  ProofJson,
  SealedBattleJson,
  SeatsJson,
} from "../protocol/battles.ts";
import type {
  AcceptedCampaignOrderJson,
  CampaignPageJson,
  CampaignSeatsJson,
} from "../protocol/campaigns.ts";
import type {
  CreatedWebhookJson,
  DeliveryJson,
  DeliveryPageJson,
  RetriedDeliveryJson,
  WebhookJson,
  WebhookListJson,
} from "../protocol/results.ts";
import type { ImportedFixturesJson, RoundJson, RoundPageJson } from "../protocol/rounds.ts";
import type { RulesetListJson } from "../protocol/server.ts";
import { type FeedOptions, type FollowOptions, followFeed, followStream } from "./follow.ts";
import {
  type Call,
  type CallOptions,
  type ClientOptions,
  type CreateOptions,
  checkUrl,
  path,
  send,
} from "./request.ts";
import type * as api from "./types.ts";

type Next = { next: string | null };
type Queued<Rules> = { battles: api.CreatedBattle<Rules>[] };

/**
 * A method for each operation of the API, under its OpenAPI name. Where a method is given only an id, name the
 * ruleset to have the answer typed: `getEvents<"football">(id)`.
 */
export class Client<Rules = api.BuiltIn> {
  readonly #options: ClientOptions;

  constructor(options: ClientOptions) {
    checkUrl(options.url);
    this.#options = options;
  }

  simulate<Id extends keyof Rules>(
    body: api.NewSimulation<Rules, Id>,
    options?: CallOptions,
  ): Promise<api.Simulation<Rules, Id>> {
    return this.#call("POST", "/simulate", { ...options, body });
  }

  createBattle<Id extends keyof Rules>(
    body: api.NewBattle<Rules, Id>,
    options?: CreateOptions,
  ): Promise<api.CreatedBattle<Rules, Id>> {
    return this.#call("POST", "/battles", { ...options, body });
  }

  listBattles(
    query?: api.BattleFilter,
    options?: CallOptions,
  ): Promise<{ battles: api.Battle<Rules>[] } & Next> {
    return this.#call("GET", "/battles", { ...options, query });
  }

  allBattles(query?: api.BattleFilter, options?: CallOptions): AsyncGenerator<api.Battle<Rules>, void> {
    return allOf("battles", query?.after, (after) => this.listBattles({ ...query, after }, options));
  }

  /** The text of an iCalendar feed. */
  async getCalendar(
    query?: Pick<api.BattleFilter, "side" | "round" | "ruleset">,
    options?: CallOptions,
  ): Promise<string> {
    return (await send(this.#options, "GET", "/calendar.ics", { ...options, query })).text();
  }

  getBattle<Id extends keyof Rules>(
    id: string,
    query?: { side?: Side },
    options?: CallOptions,
  ): Promise<api.ViewedBattle<Rules, Id>> {
    return this.#call("GET", path`/battles/${id}`, { ...options, query });
  }

  getEvents<Id extends keyof Rules>(
    id: string,
    query?: api.EventFilter,
    options?: CallOptions,
  ): Promise<{ battle: api.ViewedBattle<Rules, Id>; events: api.TickerEvent<Rules, Id>[] }> {
    return this.#call("GET", path`/battles/${id}/events`, { ...options, query });
  }

  getSealed(id: string, options?: CallOptions): Promise<SealedBattleJson> {
    return this.#call("GET", path`/battles/${id}/sealed`, options);
  }

  changeBattle(
    id: string,
    body: api.BattleChanges<Rules>,
    options?: CallOptions,
  ): Promise<api.Battle<Rules>> {
    return this.#call("PATCH", path`/battles/${id}`, { ...options, body });
  }

  cancelBattle(id: string, options?: CallOptions): Promise<api.Battle<Rules>> {
    return this.#call("DELETE", path`/battles/${id}`, options);
  }

  /** A seat acts for its own side. The key has to name one. */
  giveOrder<Id extends keyof Rules>(
    id: string,
    body: api.OrderOf<Rules[Id]> & { side?: Side },
    options?: CreateOptions,
  ): Promise<AcceptedOrderJson> {
    return this.#call("POST", path`/battles/${id}/orders`, { ...options, body });
  }

  getSeats(id: string, options?: CallOptions): Promise<SeatsJson> {
    return this.#call("GET", path`/battles/${id}/seats`, options);
  }

  issueSeats(id: string, options?: CreateOptions): Promise<SeatsJson> {
    return this.#call("POST", path`/battles/${id}/seats`, options);
  }

  createPass(body: api.NewPass, options?: CreateOptions): Promise<PassJson> {
    return this.#call("POST", "/passes", { ...options, body });
  }

  getProof(id: string, options?: CallOptions): Promise<ProofJson> {
    return this.#call("GET", path`/battles/${id}/proof`, options);
  }

  /** Each event once and in order, until the battle has ended. */
  streamBattle<Id extends keyof Rules>(
    id: string,
    options: FollowOptions = {},
  ): AsyncGenerator<api.Message<Rules, Id>, void> {
    return this.#stream(path`/battles/${id}/stream`, {}, options);
  }

  /** The same for up to 100 battles on one connection. */
  streamBattles<Id extends keyof Rules>(
    query: { battles: readonly string[] } | { round: string },
    options: FollowOptions = {},
  ): AsyncGenerator<api.Message<Rules, Id, EventJson & { battleId: string }>, void> {
    return this.#stream("/stream", query, options);
  }

  createRound(body: api.NewRound<Rules>, options?: CreateOptions): Promise<RoundJson & Queued<Rules>> {
    return this.#call("POST", "/rounds", { ...options, body });
  }

  queueBattles(
    round: string,
    body: { battles: readonly api.NewBattle<Rules>[] },
    options?: CreateOptions,
  ): Promise<Queued<Rules>> {
    return this.#call("POST", path`/rounds/${round}/battles`, { ...options, body });
  }

  importFixtures(body: api.FixtureFile, options?: CreateOptions): Promise<ImportedFixturesJson> {
    return this.#call("POST", "/fixtures", { ...options, body });
  }

  closeRound(id: string, options?: CallOptions): Promise<RoundJson> {
    return this.#call("POST", path`/rounds/${id}/close`, options);
  }

  listRounds(query?: api.RoundFilter, options?: CallOptions): Promise<RoundPageJson> {
    return this.#call("GET", "/rounds", { ...options, query });
  }

  allRounds(query?: api.RoundFilter, options?: CallOptions): AsyncGenerator<RoundJson, void> {
    return allOf("rounds", query?.after, (after) => this.listRounds({ ...query, after }, options));
  }

  getRound(id: string, options?: CallOptions): Promise<RoundJson> {
    return this.#call("GET", path`/rounds/${id}`, options);
  }

  changeRound(id: string, body: api.RoundChanges, options?: CallOptions): Promise<RoundJson> {
    return this.#call("PATCH", path`/rounds/${id}`, { ...options, body });
  }

  cancelRound(id: string, options?: CallOptions): Promise<RoundJson> {
    return this.#call("DELETE", path`/rounds/${id}`, options);
  }

  createCampaign<Kind extends keyof api.Kinds>(
    body: api.NewCampaign<Kind>,
    options?: CreateOptions,
  ): Promise<api.Campaign<Kind> & CampaignSeatsJson> {
    return this.#call("POST", "/campaigns", { ...options, body });
  }

  listCampaigns(query?: api.Paging, options?: CallOptions): Promise<CampaignPageJson> {
    return this.#call("GET", "/campaigns", { ...options, query });
  }

  getCampaign<Kind extends keyof api.Kinds>(
    id: string,
    query?: { seat?: string },
    options?: CallOptions,
  ): Promise<api.Campaign<Kind>> {
    return this.#call("GET", path`/campaigns/${id}`, { ...options, query });
  }

  stopCampaign(id: string, options?: CallOptions): Promise<api.Campaign> {
    return this.#call("DELETE", path`/campaigns/${id}`, options);
  }

  /** A seat acts for its own player. The key has to name one. */
  giveCampaignOrder<Kind extends keyof api.Kinds>(
    id: string,
    body: api.CampaignOrder<Kind>,
    options?: CreateOptions,
  ): Promise<AcceptedCampaignOrderJson> {
    return this.#call("POST", path`/campaigns/${id}/orders`, { ...options, body });
  }

  endCampaignRound<Kind extends keyof api.Kinds>(
    id: string,
    options?: CreateOptions,
  ): Promise<api.Campaign<Kind>> {
    return this.#call("POST", path`/campaigns/${id}/end-round`, options);
  }

  getCampaignSeats(id: string, options?: CallOptions): Promise<CampaignSeatsJson> {
    return this.#call("GET", path`/campaigns/${id}/seats`, options);
  }

  issueCampaignSeats(id: string, options?: CreateOptions): Promise<CampaignSeatsJson> {
    return this.#call("POST", path`/campaigns/${id}/seats`, options);
  }

  listResults(query?: api.Paging, options?: CallOptions): Promise<api.ResultPage<Rules>> {
    return this.#call("GET", "/results", { ...options, query });
  }

  /** The feed's pages as they come, without end. Store each one's cursor in the transaction that applies it. */
  followResults(options: FeedOptions = {}): AsyncGenerator<api.ResultPage<Rules>, never> {
    return followFeed(
      (after, signal) => this.listResults({ after, limit: options.limit }, { signal }),
      options,
    );
  }

  createWebhook(body: api.NewWebhook, options?: CreateOptions): Promise<CreatedWebhookJson> {
    return this.#call("POST", "/webhooks", { ...options, body });
  }

  listWebhooks(options?: CallOptions): Promise<WebhookListJson> {
    return this.#call("GET", "/webhooks", options);
  }

  deleteWebhook(id: string, options?: CallOptions): Promise<WebhookJson> {
    return this.#call("DELETE", path`/webhooks/${id}`, options);
  }

  listDeliveries(webhook: string, query?: api.Paging, options?: CallOptions): Promise<DeliveryPageJson> {
    return this.#call("GET", path`/webhooks/${webhook}/deliveries`, { ...options, query });
  }

  allDeliveries(
    webhook: string,
    query?: api.Paging,
    options?: CallOptions,
  ): AsyncGenerator<DeliveryJson, void> {
    return allOf("deliveries", query?.after, (after) =>
      this.listDeliveries(webhook, { ...query, after }, options),
    );
  }

  retryDelivery(webhook: string, id: string, options?: CallOptions): Promise<RetriedDeliveryJson> {
    return this.#call("POST", path`/webhooks/${webhook}/deliveries/${id}/retry`, options);
  }

  listRulesets(options?: CallOptions): Promise<RulesetListJson> {
    return this.#call("GET", "/rulesets", options);
  }

  getOpenApi(options?: CallOptions): Promise<Record<string, unknown>> {
    return this.#call("GET", "/openapi.json", options);
  }

  async #call<Answer>(method: string, route: string, call: Call = {}): Promise<Answer> {
    return (await send(this.#options, method, route, call)).json() as Promise<Answer>;
  }

  #stream<Message>(route: string, query: object, options: FollowOptions): AsyncGenerator<Message, void> {
    return followStream(
      (after, signal) => send(this.#options, "GET", route, { query: { ...query, after }, signal }),
      options,
    );
  }
}

async function* allOf<Key extends string, Item>(
  key: Key,
  first: string | undefined,
  read: (after: string | undefined) => Promise<Record<NoInfer<Key>, Item[]> & Next>,
): AsyncGenerator<Item, void> {
  for (let after: string | null | undefined = first; after !== null; ) {
    const page = await read(after);
    yield* page[key];
    after = page.next;
  }
}
