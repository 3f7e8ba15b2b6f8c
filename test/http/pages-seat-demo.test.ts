import { expect, it } from "vitest";
import { freeSeat, MATCHES_AN_HOUR } from "../../db/demo/free-seat.ts";
import { useServer } from "../support/server.ts";
import { visitorOf } from "../support/visitor.ts";

const server = useServer();
const newcomer = visitorOf(server);
const accept = (headers) => newcomer.get("/invitations/match", { method: "POST", headers });

it("a server invites to nothing until an invitation is registered", async () => {
  expect((await accept()).status).toBe(404);
  expect((await newcomer.get("/")).html).not.toContain("/invitations/");
  server.services.invitations.set("match", freeSeat(server.services));
  expect((await newcomer.get("/")).html).toContain("Manage a match");
});

it("the demo seats a newcomer in a match that starts in ten seconds", async () => {
  expect((await accept({ "Sec-Fetch-Site": "cross-site" })).status).toBe(403);
  const { location } = await newcomer.get((await accept()).location);
  expect((await newcomer.get(location)).html).toContain("Substitution");
  const { battles } = await server.get("/battles");
  expect(battles).toMatchObject([{ ruleset: "football", startsAt: server.clock.in(10_000) }]);
});

it("the demo gives out only so many matches an hour, even to a crowd", async () => {
  server.clock.advance(2 * 3_600_000);
  const answers = await Promise.all(Array.from({ length: MATCHES_AN_HOUR + 3 }, () => accept()));
  expect(answers.filter(({ status }) => status === 429)).toHaveLength(3);
  server.clock.advance(2 * 3_600_000);
  expect((await accept()).status).toBe(303);
});
