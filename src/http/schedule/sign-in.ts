import { formToken, postedForm } from "../forms/guard.ts";
import { isSignInKey, signIn, signOut } from "../operator.ts";
import { withQuery } from "../pages/render.ts";
import { baseOf } from "../visit.ts";
import { redirect, show, type Visit } from "./page.ts";
import { scheduleWords } from "./words.ts";

const SIGN_IN = "/schedule/sign-in";

/** Where to go afterwards: only ever a page of the schedule. */
function nextOf({ req }: Visit): string {
  const { next } = req.query;
  return typeof next === "string" && /^\/schedule(\/[\w-]+)*(\?[\w=&-]*)?$/.test(next) ? next : "/schedule";
}

/** The link in the start-up message. Either way, the key leaves the address bar. */
export function followLink(visit: Visit, key: string): void {
  const { req, res, services } = visit;
  const isGood = isSignInKey(key, services.settings);
  if (isGood) signIn(res, services.settings, baseOf(req));
  redirect(visit, isGood ? "/schedule" : `${SIGN_IN}?link=stale`);
}

export function askToSignIn(visit: Visit): void {
  redirect(visit, withQuery(SIGN_IN, { next: visit.req.url }));
}

export function showSignIn(visit: Visit, mistake?: string): void {
  const words = scheduleWords[visit.lang];
  show(visit, "sign-in", {
    title: words.signInAsOperator,
    action: withQuery(SIGN_IN, { next: nextOf(visit) }),
    token: formToken(visit),
    mistake: mistake ?? (visit.req.query.link === "stale" ? words.staleLink : ""),
  });
}

export function takeKey(visit: Visit): void {
  const { req, res, services, lang } = visit;
  const key = postedForm(visit).get("key") ?? "";
  if (isSignInKey(key.trim(), services.settings)) {
    signIn(res, services.settings, baseOf(req));
    redirect(visit, nextOf(visit));
  } else {
    res.status(401);
    showSignIn(visit, scheduleWords[lang].wrongKey);
  }
}

export function takeSignOut(visit: Visit): void {
  postedForm(visit);
  signOut(visit.res, visit.services.settings, baseOf(visit.req));
  redirect(visit, "/schedule");
}
