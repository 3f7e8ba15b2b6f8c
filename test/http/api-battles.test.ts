import { expect, it } from "vitest";
import { fleet, raid, simulate } from "../../src/index.ts";
import { idsOf, raidInput, script, seqsOf } from "../support/battles.ts";
import { onEachDatabase } from "../support/databases.ts";
import { useServer } from "../support/server.ts";

onEachDatabase("battles", (database) => {
  const server = useServer({ database });
  const eventsOf = async (id, query = "") => (await server.visit(`/battles/${id}/events${query}`)).body;

  it("go from scheduled through live to finished by the clock alone", async () => {
    const startsAt = server.clock.in(1000);
    const { status, body } = await server.api(
      "POST",
      "/battles",
      script([0, 1.5, 2], { startsAt, ref: "r-1" }),
    );
    expect(status).toBe(201);
    expect(body).toMatchObject({
      ref: "r-1",
      round: null,
      status: "scheduled",
      startsAt,
      board: null,
      minute: 0,
    });

    const seen = [];
    for (const step of [1000, 1, 1499, 1, 499, 1]) {
      server.clock.advance(step);
      const { battle, events } = await eventsOf(body.id);
      seen.push([battle.status, events.length, battle.result?.winner, battle.board?.sides[0].score]);
    }
    expect(seen).toEqual([
      ["scheduled", 0, undefined, undefined],
      ["live", 1, undefined, 0],
      ["live", 1, undefined, 0],
      ["live", 2, undefined, 1],
      ["live", 2, undefined, 1],
      ["finished", 3, 0, 2],
    ]);
    expect((await eventsOf(body.id)).battle).toMatchObject({ endedAt: server.clock.in(-1), minute: 2 });
  });

  it("run at speed 3 by default, so that the clock reads 30 after 600 seconds", async () => {
    const { id } = await server.post("/battles", script([29.999, 30, 90], { speed: undefined }));
    server.clock.advance(600_000);
    const { battle, events } = await eventsOf(id);
    expect(battle).toMatchObject({ speed: 3, minute: 30, now: server.clock.in(0) });
    expect(events).toMatchObject([{ seq: 1, minute: 29.999, text: "Event 1", at: server.clock.in(-20) }]);
  });

  it("show five events that share a minute, in order", async () => {
    const { id } = await server.post("/battles", script([45, 45, 45, 45, 45, 46]));
    server.clock.advance(45_001);
    expect((await eventsOf(id)).events.map(({ text }) => text)).toEqual(
      [1, 2, 3, 4, 5].map((n) => `Event ${n}`),
    );
  });

  it("select events with after, before and last", async () => {
    const { id } = await server.post(
      "/battles",
      script([0, 1, 2, 3, 4, 99], { startsAt: server.clock.in(-9000) }),
    );
    const queries = [
      "after=3",
      "before=3",
      "last=2",
      "before=5&last=2",
      "after=1&before=99",
      "after=6",
      "last=0",
    ];
    const answers = await Promise.all(queries.map((query) => eventsOf(id, `?${query}`)));
    expect(answers.map(({ events }) => seqsOf(events))).toEqual([
      [4, 5],
      [1, 2],
      [4, 5],
      [3, 4],
      [2, 3, 4, 5],
      [],
      [],
    ]);
  });

  it.each([
    [raid, raidInput],
    [fleet, fleet.example],
  ])("store exactly what the library plays: $id", async (ruleset, input) => {
    const played = simulate(ruleset, input, { seed: "s" });
    const request = { ruleset: ruleset.id, input, seed: "s" };
    const { id, result } = await server.post("/battles", { ...request, startsAt: "2020-01-01 00:00" });

    expect(result).toEqual(played.result);
    expect((await eventsOf(id)).events).toMatchObject(played.events.map(({ draw, ...facts }) => facts));
    expect(await server.get(`/battles/${id}/sealed`)).toMatchObject({ seed: "s", ...played });
    expect(await server.post("/simulate", request)).toMatchObject(played);
  });

  it("keep users' text and data as they came", async () => {
    const text = '\'); drop table x; -- \\N \\. "?" $1 :a\t\r\n\u001f\u001e\u2028😀';
    const data = JSON.parse(`{"z": 1, "__proto__": {"a": ${JSON.stringify(text)}}, "": [null, 1e21]}`);
    const sides = [{ name: text, ref: text }, { name: "NULL" }];
    const input = { sides, events: [{ minute: 0, type: '\\N,"', text, data }] };
    const { id } = await server.post("/battles", { ruleset: "scripted", input, title: text, seed: text });
    server.clock.advance(1);

    const { battle, events } = await eventsOf(id);
    expect(battle).toMatchObject({ title: text, sides });
    expect(events).toMatchObject([{ text, type: '\\N,"' }]);
    expect(JSON.stringify(events[0].data)).toBe(JSON.stringify(data));
    expect(idsOf((await server.get(`/battles?side=${encodeURIComponent(text)}`)).battles)).toEqual([id]);
  });

  it("speak the language that is asked for", async () => {
    const input = { ...script().input, events: [{ minute: 0, text: { en: "Goal", de: "Tor" } }] };
    const { id } = await server.post("/battles", script([], { input, startsAt: server.clock.in(-1) }));
    const textFor = async (query, accept) =>
      (await server.visit(`/battles/${id}/events${query}`, { "Accept-Language": accept })).body.events[0]
        .text;
    expect([
      await textFor("", "de-AT,en;q=0.5"),
      await textFor("?lang=en", "de"),
      await textFor("", "fr"),
    ]).toEqual(["Tor", "Goal", "Goal"]);
  });

  it("hide an unlisted battle from lists, and a private one altogether", async () => {
    const create = (visibility) => server.post("/battles", script([0], { visibility, ref: "hidden" }));
    const [unlisted, secret] = [await create("unlisted"), await create("private")];
    const missing = await server.visit("/battles/00000000-0000-4000-8000-000000000000");

    expect((await server.visit("/battles?ref=hidden")).body.battles).toEqual([]);
    expect((await server.get("/battles?ref=hidden")).battles).toHaveLength(2);
    expect((await server.visit(`/battles/${unlisted.id}`)).status).toBe(200);
    for (const path of [
      `/battles/${secret.id}`,
      `/battles/${secret.id}/events`,
      `/stream?battles=${secret.id}`,
    ]) {
      expect(await server.visit(path)).toMatchObject({ status: 404, body: missing.body });
    }
  });

  it("can be moved, and then end at the new time", async () => {
    const { id } = await server.post(
      "/battles",
      script([0, 6], { startsAt: server.clock.in(1000), title: "Old" }),
    );
    const changes = { startsAt: server.clock.in(5000), speed: 120, title: "Rematch" };
    expect((await server.api("PATCH", `/battles/${id}`, changes)).body).toMatchObject(changes);
    expect(idsOf((await server.get("/battles?q=remat+lio")).battles)).toEqual([id]);

    server.clock.advance(8001);
    expect(await server.get(`/battles/${id}`)).toMatchObject({
      status: "finished",
      endedAt: server.clock.in(-1),
    });
  });

  it("can be cancelled before the start, and then never show an event", async () => {
    const { id } = await server.post("/battles", script([0], { startsAt: server.clock.in(1000) }));
    expect((await server.api("DELETE", `/battles/${id}`)).body.status).toBe("cancelled");
    server.clock.advance(9000);
    expect(await eventsOf(id)).toMatchObject({
      battle: { status: "cancelled", result: null, board: null },
      events: [],
    });
    expect((await server.api("DELETE", `/battles/${id}`)).status).toBe(200);
    expect((await server.api("PATCH", `/battles/${id}`, { title: "x" })).status).toBe(409);
  });

  it("cannot be changed once they have started", async () => {
    const { id } = await server.post("/battles", script());
    expect((await server.api("PATCH", `/battles/${id}`, { input: script().input })).status).toBe(409);
    server.clock.advance(1);
    expect((await server.api("PATCH", `/battles/${id}`, { speed: 1 })).status).toBe(409);
    expect((await server.api("DELETE", `/battles/${id}`)).body.detail).toMatch(/has started/);
  });
});
