import ICAL from "ical.js";
import { expect, it } from "vitest";
import { idsOf, moody, moodyFile, script, untilRound } from "../support/battles.ts";
import { onEachDatabase } from "../support/databases.ts";
import { useServer } from "../support/server.ts";

onEachDatabase("the calendar feed", (database) => {
  const server = useServer({ database, rulesets: [moodyFile] });
  const HOUR = 3_600_000;
  const of = (ref, fields, name = "Lions") => script([0, 90], fields, [{ name: "Bears" }, { name, ref }]);
  const create = (ref, fields, name) =>
    server.post("/battles", of(ref, { startsAt: server.clock.in(HOUR), ...fields }, name));

  async function read(query) {
    const response = await fetch(`${server.url}/api/v1/calendar.ics?${query}`);
    expect(response.headers.get("content-type")).toBe("text/calendar; charset=utf-8");
    const calendar = new ICAL.Component(ICAL.parse(await response.text()));
    const entries = calendar.getAllSubcomponents("vevent").map((entry) => {
      const fields = entry.getAllProperties().map((field) => [field.name, field.getFirstValue()]);
      const { dtstamp, dtstart, uid, ...rest } = Object.fromEntries(fields);
      return { id: uid, start: dtstart.toJSDate().toISOString(), ...rest };
    });
    return { entries, calendar };
  }
  const entriesOf = async (query) => (await read(query)).entries;

  it("has a side's start times, and reads the same before, during and after a battle", async () => {
    const { id, startsAt } = await create("ann", { title: "Final" });
    await create("someone else");
    const link = `${server.url}/battles/${id}`;
    for (const step of [0, HOUR + 1000, HOUR]) {
      server.clock.advance(step);
      expect(await entriesOf("side=ann&lang=de")).toEqual([
        {
          id,
          start: startsAt,
          sequence: 0,
          status: "CONFIRMED",
          summary: "Final: Bears gegen Lions",
          description: expect.stringContaining(link),
          url: link,
        },
      ]);
    }
  });

  it("follows a move, a new title and a cancellation, under one id with a rising sequence", async () => {
    const { id } = await create("bob");
    const start = server.clock.in(5 * HOUR);
    await server.api("PATCH", `/battles/${id}`, { startsAt: start });
    expect(await entriesOf("side=bob")).toMatchObject([{ id, start, sequence: 1 }]);
    await server.api("PATCH", `/battles/${id}`, { title: "Replay" });
    expect(await entriesOf("side=bob")).toMatchObject([
      { id, sequence: 2, summary: "Replay: Bears v Lions" },
    ]);
    await server.api("DELETE", `/battles/${id}`);
    expect(await entriesOf("side=bob")).toMatchObject([{ id, start, sequence: 3, status: "CANCELLED" }]);
  });

  it("follows a round's move and cancellation, and calls off a battle that failed", async () => {
    const times = { closesAt: server.clock.in(HOUR), startsAt: server.clock.in(2 * HOUR) };
    const round = await server.post("/rounds", { name: "R", ...times, battles: [of("cy"), moody("throws")] });
    const start = server.clock.in(3 * HOUR);
    await server.api("PATCH", `/rounds/${round.id}`, { startsAt: start });
    await server.post(`/rounds/${round.id}/close`);
    await untilRound(server, round.id, "computed");
    expect(await entriesOf("side=cy")).toMatchObject([{ start, sequence: 1, status: "CONFIRMED" }]);
    expect(await entriesOf(`round=${round.id}&ruleset=moody`)).toMatchObject([
      { sequence: 2, status: "CANCELLED" },
    ]);
    await server.api("DELETE", `/rounds/${round.id}`);
    expect(await entriesOf("side=cy")).toMatchObject([{ start, sequence: 2, status: "CANCELLED" }]);
  });

  it("has private battles only for their pass, with links that open them", async () => {
    const open = await create("dee");
    const own = await create("dee", { visibility: "private", startsAt: server.clock.in(2 * HOUR) });
    await create("dee", { visibility: "unlisted" });
    await create("eve", { visibility: "private" });
    const { token } = await server.post("/passes", { side: "dee", expiresAt: server.clock.in(1000) });
    expect(idsOf(await entriesOf("side=dee"))).toEqual([open.id]);
    expect(await entriesOf(`side=eve&token=${token}`)).toEqual([]);
    const entries = await entriesOf(`side=dee&token=${token}`);
    expect(idsOf(entries)).toEqual([open.id, own.id]);
    expect(entries[0].url).not.toContain(token);
    expect((await fetch(entries[1].url)).status).toBe(200);
    server.clock.advance(1000);
    expect((await server.visit(`/calendar.ics?side=dee&token=${token}`)).status).toBe(401);
  });

  it("keeps a name as text", async () => {
    const name = `a;b,c\\n END:VEVENT ${"⚔️🛡ü".repeat(30)}`;
    await create("fay", { title: "x\r\nBEGIN:VEVENT" }, name);
    const { entries, calendar } = await read("side=fay");
    expect(entries).toMatchObject([{ summary: `x BEGIN:VEVENT: Bears v ${name}` }]);
    expect(calendar.getFirstPropertyValue("x-wr-calname")).toMatch(/^a\\;b\\,c\\\\n END/);
  });

  it("holds the next 500 battles and the last 100", async () => {
    const first = server.clock.now + HOUR;
    const at = (n) => new Date(first + n * 1000).toISOString();
    const battles = Array.from({ length: 620 }, (_, n) => of("gus", { startsAt: at(n) }));
    const round = await server.post("/rounds", { name: "R", closesAt: server.clock.in(0), battles });
    await untilRound(server, round.id, "computed");
    server.clock.now = first + 110_000;
    expect(idsOf(await entriesOf("side=gus"))).toEqual(idsOf(round.battles.slice(10, 610)));
  });

  it("is linked from the schedule", async () => {
    expect(await (await fetch(`${server.url}/schedule`)).text()).toContain('href="/api/v1/calendar.ics');
  });
});
