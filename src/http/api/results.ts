import { Router } from "express";
import { z } from "zod";
import { wholeNumber, withoutBlanks } from "../../actions/requests.ts";
import type { Services } from "../../actions/services.ts";
import { mistakeAt, parse } from "../../engine/mistakes.ts";
import { lastEnding, readEndings } from "../../store/endings.ts";
import { requireKey } from "../visit.ts";
import { isoTime } from "./shapes.ts";

const resultsQuery = z.object({
  after: wholeNumber(0, Number.MAX_SAFE_INTEGER).default(0),
  limit: wholeNumber(1, 1000).default(200),
});

export function resultRoutes({ db }: Services): Router {
  return Router().get("/results", async (req, res) => {
    requireKey(req);
    const { after, limit } = parse(resultsQuery, withoutBlanks(req.query));
    const endings = await readEndings(db, after, limit);
    // A cursor from another database would silently skip every ending up to its number.
    if (endings.length === 0 && after > (await lastEnding(db))) {
      throw mistakeAt(["after"], {
        en: "is not a cursor that this database has given out",
        de: "ist kein Cursor, den diese Datenbank ausgegeben hat",
      });
    }
    res.json({
      results: endings.map(({ number: _, endedAt, ...ending }) => ({ ...ending, endedAt: isoTime(endedAt) })),
      cursor: String(endings.at(-1)?.number ?? after),
    });
  });
}
