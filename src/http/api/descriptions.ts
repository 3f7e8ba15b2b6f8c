// The server describes itself. Its rulesets are fixed while it runs, so each description is made once, on demand.
import { Router } from "express";
import type { Services } from "../../actions/services.ts";
import { usualSpeed } from "../../engine/clock.ts";
import { inLanguage, type Language } from "../../engine/language.ts";
import type { AnyRuleset } from "../../engine/ruleset.ts";
import type { RulesetJson, RulesetListJson } from "../../protocol/server.ts";
import { openApiDocument } from "../openapi/document.ts";
import { eventOf, jsonSchemaOf } from "../openapi/schemas.ts";
import { API_PATH, addressOf, languageOf } from "../visit.ts";

export function descriptionRoutes(services: Services): Router {
  const routes = Router();
  const rulesets = [...services.rulesets.values()];
  const lists: Partial<Record<Language, RulesetListJson>> = {};
  let document: object | undefined;

  routes.get("/rulesets", (req, res) => {
    const lang = languageOf(req);
    lists[lang] ??= { rulesets: rulesets.map((ruleset) => rulesetJson(ruleset, lang)) };
    res.json(lists[lang]);
  });

  routes.get("/openapi.json", (req, res) => {
    document ??= openApiDocument(rulesets, [...services.campaigns.values()]);
    res.json({ ...document, servers: [{ url: addressOf(req, services.settings) + API_PATH }] });
  });

  return routes;
}

function rulesetJson(ruleset: AnyRuleset, lang: Language): RulesetJson {
  return {
    id: ruleset.id,
    version: ruleset.version,
    name: inLanguage(ruleset.name ?? ruleset.id, lang),
    speed: usualSpeed(ruleset),
    example: ruleset.example ?? null,
    schemas: {
      input: jsonSchemaOf(ruleset.input, "input"),
      orders: ruleset.orders ? jsonSchemaOf(ruleset.orders.schema, "input") : null,
      events: jsonSchemaOf(eventOf(ruleset), "output"),
      board: jsonSchemaOf(ruleset.board, "output"),
      result: jsonSchemaOf(ruleset.result, "output"),
    },
  };
}
