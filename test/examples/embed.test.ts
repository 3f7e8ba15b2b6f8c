import { spawn } from "node:child_process";
import { once } from "node:events";
import { expect, it, onTestFinished } from "vitest";
import { linesOn, statusOn } from "../browser/fixtures.ts";
import { describeInBrowser } from "../support/browser.ts";
import { useServer } from "../support/server.ts";

describeInBrowser("examples/embed", (openPage) => {
  const server = useServer();

  it("shows a private battle live in both ways, and hears of its end", async () => {
    const env = { ...process.env, FOREGONE_URL: server.url, FOREGONE_API_KEY: server.key, PORT: "0" };
    const game = spawn(process.execPath, ["examples/embed/server.js"], {
      env,
      stdio: ["ignore", "pipe", "inherit"],
    });
    onTestFinished(() => game.kill());
    const [said] = await once(game.stdout, "data");
    const page = await openPage();
    await page.goto(/http\S+/.exec(said)[0]);
    const tickers = [page.locator("foregone-ticker"), page.frameLocator("iframe")];
    for (const ticker of tickers) expect(await statusOn(ticker)).toBe("Coming up");

    const [{ id, startsAt }] = (await server.get("/battles")).battles;
    for (const wait of [5000, 3_600_000]) {
      server.clock.now = Date.parse(startsAt) + wait;
      const texts = (await server.get(`/battles/${id}/events`)).events.map(({ text }) => text);
      expect(texts).not.toEqual([]);
      for (const ticker of tickers) await expect.poll(() => linesOn(ticker)).toEqual(texts);
    }
    await expect.poll(() => page.locator("#news").textContent()).toMatch(/loot/);
  });
});
