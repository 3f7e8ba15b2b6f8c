import { Router } from "express";
import { isSignInKey, type OperatorSettings, signIn } from "../operator.ts";

export function scheduleRoutes(services: { settings: OperatorSettings }): Router {
  return Router().get("/schedule", (req, res, next) => {
    const { key } = req.query;
    if (typeof key !== "string") return next();
    if (isSignInKey(key, services.settings)) signIn(res, services.settings, req.baseUrl);
    res.redirect(303, `${req.baseUrl}/schedule`);
  });
}
