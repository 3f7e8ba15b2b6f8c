import { expect, it } from "vitest";
import { football, simulate } from "../../src/index.ts";
import { describeInBrowser } from "../support/browser.ts";
import { faultsOn, scoresOn, screens, useSite } from "./fixtures.ts";

const plans = [{ from: 60, if: "always", order: { type: "substitution", out: 9, in: 17 } }];
const input = {
  mode: "chance",
  knockout: true,
  halfTimeBreak: 15,
  place: "Mill Lane",
  sides: [
    { name: "Harbour Rovers", strength: 62, plans, tactics: { focus: "left" } },
    { name: "Northgate United", strength: 60, tactics: { tackling: "hard" } },
  ],
};

/** A match with everything in it: goals before the break, a red card and a shoot-out. */
function eventful() {
  for (let number = 0; ; number++) {
    const seed = `page ${number}`;
    const { result } = simulate(football, input, { seed });
    const [home, away] = result.sides;
    if (result.reason === "penalties" && home.halfTimeGoals > 0 && away.red > 0) return { seed, result };
  }
}

describeInBrowser("a football match", (openPage) => {
  const site = useSite();
  const { seed, result } = eventful();
  // At speed 60, a game minute is a second.
  const begun = (seconds) => site.battle(-seconds, { ruleset: "football", input, seed, speed: 60 });

  it("rests at 45' in the break, and turns into its report without a reload", async () => {
    const page = await openPage();
    await page.goto(site.url(`/battles/${await begun(46)}`));
    const titles = () => page.locator(".panel h2").allTextContents();
    expect(await page.locator(".scoreboard .clock").textContent()).toBe("45'");
    expect(await page.locator(".centre-note").textContent()).toBe("Half-time");
    expect(await scoresOn(page)).toEqual(result.sides.map(({ halfTimeGoals }) => String(halfTimeGoals)));
    expect(await titles()).toEqual(["Momentum", "Match statistics", "Line-ups"]);
    expect(await page.locator(".line-up li").count()).toBe(36);
    expect(await faultsOn(page)).toEqual([]);

    site.advance(200);
    await page.locator("[data-verdict]").waitFor();
    const [home, away] = result.sides;
    expect(await page.locator(".centre-note").textContent()).toBe(
      `Penalties ${home.penalties}–${away.penalties}`,
    );
    expect(await page.getByRole("img", { name: "Came on, 60'" }).count()).toBe(1);
    expect(await page.locator(".momentum .mark").count()).toBe(home.goals + away.goals + home.red + away.red);

    const { started, midfield, attack, shot } = home.flow.left;
    const left = [started, midfield, attack, shot].map(String);
    const table = page.getByRole("table", { name: "Attacking flow: Harbour Rovers" });
    expect(await table.getByRole("row", { name: "Left" }).getByRole("cell").allTextContents()).toEqual(left);
    expect((await page.locator(".flow text").allTextContents()).slice(0, 4)).toEqual(left);
  });

  it.each(screens)("has a report that passes axe-core and fits, %s", async (_, screen) => {
    const page = await openPage(screen);
    await page.goto(site.url(`/battles/${await begun(1000)}`));
    expect(await page.locator(".flow").count()).toBe(2);
    expect(await faultsOn(page)).toEqual([]);
  });
});
