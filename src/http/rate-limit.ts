import type { Request, RequestHandler } from "express";
import { rateLimit } from "express-rate-limit";
import { Refusal } from "../actions/refusal.ts";
import { viewerOf } from "./visit.ts";

/** Limits each address without the key. Loopback is spared, since it may be a proxy with every viewer behind it. */
export function limitRate(requestsAMinute: number): RequestHandler {
  const refusal = new Refusal(429, {
    en: `This address has sent more than ${requestsAMinute} requests in a minute. Wait a moment.`,
    de: `Von dieser Adresse kamen mehr als ${requestsAMinute} Anfragen in einer Minute. Warte einen Moment.`,
  });
  return rateLimit({
    windowMs: 60_000,
    limit: requestsAMinute,
    standardHeaders: "draft-8",
    legacyHeaders: false,
    validate: false,
    skip: (req) => requestsAMinute === 0 || isLoopback(req) || viewerOf(req).operator,
    handler: (_req, _res, next) => next(refusal),
  });
}

function isLoopback({ ip }: Request): boolean {
  // A Unix socket has no address.
  return ip === undefined || /^(::1$|(::ffff:)?127\.)/.test(ip);
}
