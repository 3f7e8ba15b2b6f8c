import { expect, it } from "vitest";
import { onEachDatabase } from "../support/databases.ts";
import { chain, empire, galaxyOf, move } from "../support/galaxy.ts";
import { useServer } from "../support/server.ts";

onEachDatabase("a galaxy", (database) => {
  const server = useServer({ database });

  it("fights a second battle once the first is revealed, and shows no outcome before", async () => {
    const systems = [...chain(2, { 1: { owner: "A", forts: 3 } }), { name: "Far", owner: "B" }];
    const empires = [
      empire("A", { 1: { interceptor: 2 } }),
      empire("B", { 0: { interceptor: 7 } }),
      empire("C", { 1: { battleship: 2 } }),
    ];
    const { id, seats, state } = await server.post("/campaigns", {
      kind: "galaxy",
      setup: { systems, empires, pirates: 0 },
      seed: "s",
    });
    const path = `/campaigns/${id}`;
    const order = async (body) =>
      (await server.api("POST", `${path}/orders`, body, { token: seats.B })).status;
    const attack = move(0, 1, { interceptor: 7 });
    expect([await order({ ...attack, to: "Far" }), await order(attack)]).toEqual([422, 202]);

    expect((await server.post(`${path}/end-round`)).battles).toHaveLength(1);
    server.clock.advance(3_600_000);
    await expect.poll(async () => (await server.get(path)).battles.length).toBe(2);
    await expect
      .poll(async () => {
        const seen = await server.get(path);
        if (seen.status === "playing") expect.soft(seen.state).toEqual(state);
        server.clock.advance(3_600_000);
        return seen.status;
      })
      .toBe("open");

    const game = galaxyOf(systems, empires);
    game.order("B", attack);
    const results = game.endRound().map(({ result }) => result);
    const after = await server.get(path);
    expect(after.battles.map(({ result }) => result)).toEqual(results);
    expect(after.state).toEqual(game.view());
  });
});
