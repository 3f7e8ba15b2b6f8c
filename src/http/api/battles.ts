import { type Request, Router } from "express";
import type { z } from "zod";
import { cancelBattle, changeBattle, createBattle, simulateBattle } from "../../actions/battles.ts";
import { eventsQuery, withoutBlanks } from "../../actions/queries.ts";
import { noSuchBattle } from "../../actions/refusal.ts";
import type { Services } from "../../actions/services.ts";
import { listBattles, watchBattle } from "../../actions/viewing.ts";
import { parse } from "../../engine/mistakes.ts";
import { Story } from "../../engine/story.ts";
import { encodeOnce } from "../../live/encoded.ts";
import { battleJson, eventJson, wordedEvents } from "../../live/json.ts";
import type { Sight } from "../../live/stage.ts";
import type {
  BattlePageJson,
  CreatedBattleJson,
  EventListJson,
  SealedBattleJson,
  SimulationJson,
} from "../../protocol/battles.ts";
import { readSealed } from "../../store/sealed.ts";
import { languageOf, requireKey, viewerOf } from "../visit.ts";
import { jsonBody } from "./body.ts";
import { createOnce } from "./once.ts";
import { battleJsonFor, seatsJson, sideAsked } from "./seats.ts";

export function battleRoutes(services: Services): Router {
  const routes = Router();
  const watch = (req: Request, id = String(req.params.id)): Promise<Sight> =>
    watchBattle(services, viewerOf(req), id);

  routes.post("/simulate", async (req, res) => {
    requireKey(req);
    const { story, result } = await simulateBattle(services, await jsonBody(req));
    res.json({ events: wordedEvents(story, languageOf(req)), result } satisfies SimulationJson);
  });

  routes.post("/battles", async (req, res) => {
    requireKey(req);
    const body = await jsonBody(req);
    await createOnce(services.db, req, res, {
      body,
      create: (transact) => createBattle(services, body, transact),
      answer: async (id): Promise<CreatedBattleJson> => {
        const sight = await watch(req, id);
        return { ...battleJson(sight), ...seatsJson(services, req, sight) };
      },
    });
  });

  routes.get("/battles", async (req, res) => {
    const { sights, next } = await listBattles(services, viewerOf(req), req.query);
    res.json({ battles: sights.map(battleJson), next } satisfies BattlePageJson);
  });

  routes.get("/battles/:id", async (req, res) => {
    res.json(await battleJsonFor(services, req, await watch(req)));
  });

  routes.get("/battles/:id/events", async (req, res) => {
    const query = parse(eventsQuery, withoutBlanks(req.query));
    const sight = await watch(req);
    const lang = languageOf(req);
    const listWith = (battle: EventListJson["battle"]): EventListJson => ({
      battle,
      events: seqsIn(query, sight).map((seq) => eventJson(sight, seq, lang)),
    });
    if (sideAsked(req, sight) !== undefined)
      return void res.json(listWith(await battleJsonFor(services, req, sight)));
    const bytes = encodeOnce(sight, `poll ${lang} ${query.after} ${query.before} ${query.last}`, () =>
      Buffer.from(JSON.stringify(listWith(battleJson(sight)))),
    );
    res.setHeader("Content-Type", "application/json; charset=utf-8").send(bytes);
  });

  routes.get("/battles/:id/sealed", async (req, res) => {
    requireKey(req);
    const { battle } = await watch(req);
    const sealed = await readSealed(services.db, battle.id);
    if (!sealed) throw noSuchBattle();
    const story = new Story(services.rulesets.get(battle.ruleset), battle, () => {}).add(sealed.events);
    const lang = languageOf(req);
    const events = story.events.map((event) => ({
      ...event,
      ...eventJson({ battle, story }, event.seq, lang),
    }));
    res.json({ ...sealed, events } satisfies SealedBattleJson);
  });

  routes.patch("/battles/:id", async (req, res) => {
    requireKey(req);
    await changeBattle(services, req.params.id, await jsonBody(req));
    res.json(battleJson(await watch(req)));
  });

  routes.delete("/battles/:id", async (req, res) => {
    requireKey(req);
    await cancelBattle(services, req.params.id);
    res.json(battleJson(await watch(req)));
  });

  return routes;
}

function seqsIn({ after, before, last }: z.output<typeof eventsQuery>, { count }: Sight): number[] {
  const end = Math.min(count, (before ?? Number.POSITIVE_INFINITY) - 1);
  const skipped = Math.max(after, end - (last ?? end));
  return Array.from({ length: end - skipped }, (_, index) => skipped + index + 1);
}
