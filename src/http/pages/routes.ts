import { Router, urlencoded } from "express";
import type { Services } from "../../actions/services.ts";
import { serveAsset } from "./assets.ts";
import { switchResults } from "./preferences.ts";

export function pageRoutes(_services: Services): Router {
  return Router()
    .get("/assets/:hash/:name", serveAsset)
    .post("/preferences", urlencoded({ limit: "16kb" }), switchResults);
}
