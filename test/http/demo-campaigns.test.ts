import { beforeEach, expect, it } from "vitest";
import { inviteToCampaigns, LIFETIME, tendCampaigns, VISITORS_AT_ONCE } from "../../db/demo/campaigns.ts";
import { realm } from "../../src/index.ts";
import { onEachDatabase } from "../support/databases.ts";
import { useServer } from "../support/server.ts";
import { visitorOf } from "../support/visitor.ts";

onEachDatabase("the demo's campaigns", (database) => {
  const server = useServer({ database });
  const accept = () => visitorOf(server).get("/invitations/realm", { method: "POST" });
  const running = async () =>
    (await server.get("/campaigns")).campaigns.filter(({ status }) => status !== "over").map(({ id }) => id);
  async function seenBy({ location }) {
    const { pathname, searchParams } = new URL(location, server.url);
    return (await server.api("GET", pathname, undefined, { token: searchParams.get("seat") })).body;
  }

  beforeEach(async () => {
    inviteToCampaigns(server.services);
    for (const id of await running()) await server.api("DELETE", `/campaigns/${id}`);
  });

  it("seat each visitor in a realm of their own, with a whole first round whenever they come", async () => {
    expect((await visitorOf(server).get("/")).html).toContain("/invitations/realm");
    const ids = new Set();
    for (const wait of [0, 59_000, 30_000, 61_000]) {
      server.clock.advance(wait);
      const seen = await seenBy(await accept());
      expect(seen).toMatchObject({ seat: "Robin", status: "open", closesAt: server.clock.in(90_000) });
      ids.add(seen.id);
    }
    expect(ids.size).toBe(4);
  });

  it("give a manager a bench with someone better than a starter in the same position", async () => {
    const { state } = await seenBy(await visitorOf(server).get("/invitations/league", { method: "POST" }));
    const { players, bench } = state.you.squad;
    const isBetter = (one) =>
      players.some(({ position, skill }) => position === one.position && skill < one.skill);
    expect(bench.some(isBetter)).toBe(true);
    expect(bench.every(isBetter)).toBe(false);
  });

  it("end a round every two minutes by themselves", async () => {
    const seat = await accept();
    server.clock.advance(90_000);
    await expect.poll(async () => (await seenBy(seat)).closesAt).toBe(server.clock.in(120_000));
  });

  it("do not pile up over restarts, and are stopped in time, unlike the operator's own", async () => {
    await tendCampaigns(server.services);
    const onShow = await running();
    await server.restart();
    await tendCampaigns(server.services);
    expect(await running()).toEqual(onShow);

    inviteToCampaigns(server.services);
    const seat = await accept();
    const own = await server.post("/campaigns", { kind: "realm", setup: realm.example });
    server.clock.advance(LIFETIME + 1000);
    await tendCampaigns(server.services);
    const left = await running();
    expect((await seenBy(seat)).status).toBe("over");
    expect(left).toContain(own.id);
    expect(left.filter((id) => id !== own.id && !onShow.includes(id))).toHaveLength(onShow.length);
    expect(left).not.toContain(onShow[0]);
  });

  it("are limited even for a crowd, and a seat comes free when one ends", async () => {
    const answers = await Promise.all(Array.from({ length: VISITORS_AT_ONCE + 3 }, accept));
    expect(answers.filter(({ status }) => status === 429)).toHaveLength(3);
    await server.api("DELETE", `/campaigns/${(await running())[0]}`);
    expect((await accept()).status).toBe(303);
  });
});
