// How a browser proves that it is the operator's. Nothing is stored: every token is signed.
import { createHash, createHmac, randomBytes, timingSafeEqual } from "node:crypto";
import { parse } from "cookie";
import type { CookieOptions, Request, Response } from "express";

interface OperatorSettings {
  apiKey: string;
  keyIsGenerated: boolean;
  secret: string;
  publicUrl?: string | undefined;
}

type WithHeaders = Pick<Request, "headers">;
type Purpose = "session" | "link";

const SESSION_COOKIE = "foregone_operator";
const HOUR = 3_600_000;
const LIFETIME: Record<Purpose, number> = { session: 7 * 24 * HOUR, link: HOUR };

/** Compares in constant time. Hashing first hides the lengths too. */
export function isSameSecret(given: string, expected: string): boolean {
  const digest = (text: string): Buffer => createHash("sha256").update(text).digest();
  return timingSafeEqual(digest(given), digest(expected));
}

export function isApiKey(text: string, settings: OperatorSettings): boolean {
  return isSameSecret(text, settings.apiKey);
}

/** The API key is part of what is signed, so a new key voids every signature. */
export function signature(settings: OperatorSettings, ...parts: string[]): string {
  return createHmac("sha256", settings.secret)
    .update(JSON.stringify([settings.apiKey, ...parts]))
    .digest("base64url");
}

// Expiry runs on the process's clock, so that checking a cookie costs no query.
function issueToken(purpose: Purpose, settings: OperatorSettings): string {
  const claim = `${Date.now() + LIFETIME[purpose]}.${randomBytes(9).toString("base64url")}`;
  return `${claim}.${signature(settings, purpose, claim)}`;
}

function isValidToken(token: string, purpose: Purpose, settings: OperatorSettings): boolean {
  const claim = token.split(".", 2).join(".");
  const isGenuine = isSameSecret(token, `${claim}.${signature(settings, purpose, claim)}`);
  return isGenuine && Date.now() < Number.parseInt(claim, 10);
}

/** The link for the start-up message. A configured key stays out of it, and so out of the logs. */
export function signInPath(settings: OperatorSettings): string {
  const key = settings.keyIsGenerated ? settings.apiKey : issueToken("link", settings);
  return `/schedule?key=${encodeURIComponent(key)}`;
}

/** Whether the `key` of a sign-in link is good. */
export function isSignInKey(text: string, settings: OperatorSettings): boolean {
  return isApiKey(text, settings) || isValidToken(text, "link", settings);
}

/** The text that identifies this browser's session, if it has a valid one. */
export function sessionOf(req: WithHeaders, settings: OperatorSettings): string | undefined {
  const token = parse(req.headers.cookie ?? "")[SESSION_COOKIE];
  return token !== undefined && isValidToken(token, "session", settings) ? token : undefined;
}

export function isSignedIn(req: WithHeaders, settings: OperatorSettings): boolean {
  return sessionOf(req, settings) !== undefined;
}

/** These headers need no trusted proxy: whoever fakes one only makes their own cookie stricter. */
function isOverHttps(req: Request, settings: OperatorSettings): boolean {
  const addresses = [req.get("x-forwarded-proto"), req.get("origin")];
  if (settings.publicUrl && new URL(settings.publicUrl).host === req.get("host")) {
    addresses.push(settings.publicUrl);
  }
  return req.secure || addresses.some((address) => address?.startsWith("https"));
}

/** For cookies that only the server reads. `base` is the mount prefix. */
export function privateCookie(req: Request, settings: OperatorSettings, base: string): CookieOptions {
  return { httpOnly: true, sameSite: "lax", secure: isOverHttps(req, settings), path: base || "/" };
}

export function signIn(res: Response, settings: OperatorSettings, base: string): void {
  res.cookie(SESSION_COOKIE, issueToken("session", settings), {
    ...privateCookie(res.req, settings, base),
    maxAge: LIFETIME.session,
  });
}

export function signOut(res: Response, settings: OperatorSettings, base: string): void {
  res.clearCookie(SESSION_COOKIE, privateCookie(res.req, settings, base));
}
