// /battles/:id, and the routes from which its script keeps it current.
import { type Request, Router } from "express";
import { z } from "zod";
import type { Services } from "../../actions/services.ts";
import { watchBattle } from "../../actions/viewing.ts";
import type { Sight } from "../../live/stage.ts";
import { streamBattle } from "../stream.ts";
import { languageOf, viewerOf } from "../visit.ts";
import { downloadFormats, sendDownload } from "./downloads.ts";
import { battleLine, battleLines, MOST_LINES, OPENING_LINES } from "./lines.ts";
import type { BattleUpdate } from "./messages.ts";
import { flag, queryOf, wholeNumber } from "./query.ts";
import { type Reader, readerOf, renderPage } from "./render.ts";
import { momentOf, sceneOf, stampOf } from "./scene.ts";
import { words } from "./words.ts";

const battleQuery = z.object({
  from: z.enum(["start", "now"]).optional(),
  minute: z.coerce.number().min(0).optional(),
  after: wholeNumber.optional(),
  before: wholeNumber.optional(),
  highlights: flag,
});

function updateOf(
  services: Services,
  reader: Reader,
  sight: Sight,
  query: z.output<typeof battleQuery>,
): BattleUpdate {
  const moment = momentOf(sight, query.minute);
  const scene = sceneOf(services, reader, moment);
  const opens = !scene.over && query.after === undefined && query.before === undefined;
  return {
    scene,
    ...battleLines(reader, moment.sight, { ...query, limit: opens ? OPENING_LINES : MOST_LINES }),
  };
}

export function battleRoutes(services: Services): Router {
  const { timezone } = services.settings;
  const watch = (req: Request<{ id: string }>): Promise<Sight> =>
    watchBattle(services, viewerOf(req), req.params.id);
  const router = Router();

  router.get("/battles/:id", async (req, res) => {
    const reader = readerOf(req, timezone);
    const { from = reader.hidesResults ? "start" : "now", ...query } = queryOf(req, battleQuery);
    const minute = query.minute ?? (from === "start" ? 0 : undefined);
    const sight = await watch(req);
    const { scene, ...stretch } = updateOf(services, reader, sight, { ...query, minute, after: undefined });
    const { regions, ...state } = scene;
    renderPage(req, res, "battle/page", {
      title: scene.title,
      timezone,
      words,
      script: "battle",
      stylesheet: "viewing",
      path: `/battles/${sight.battle.id}`,
      state,
      regions,
      ticker: { ...stretch, ...query },
    });
  });

  router.get("/battles/:id/updates", async (req, res) => {
    res.json(updateOf(services, readerOf(req, timezone), await watch(req), queryOf(req, battleQuery)));
  });

  router.get("/battles/:id/stream", async (req, res) => {
    const reader = readerOf(req, timezone);
    streamBattle(services, req, res, await watch(req), {
      key: `scene ${JSON.stringify(reader)}`,
      stamp: stampOf,
      battle: (sight) => sceneOf(services, reader, momentOf(sight)),
      event: (sight, seq) => battleLine(reader, sight, seq),
    });
  });

  for (const format of downloadFormats) {
    router.get<{ id: string }>(`/battles/:id/report.${format}`, async (req, res) => {
      sendDownload(res, format, await watch(req), languageOf(req));
    });
  }
  return router;
}
