import { beforeAll, expect, it } from "vitest";
import { fleet, raid } from "../../src/index.ts";
import { describeInBrowser } from "../support/browser.ts";
import { audit, match, script, useSite } from "./fixtures.ts";

describeInBrowser("every page", (openPage) => {
  const site = useSite();
  const paths = ["/", "/reports", "/reports?q=nobody", "/nowhere"];

  beforeAll(async () => {
    const example = ({ id, example }) => ({ ruleset: id, input: example, seed: "pages" });
    const unwieldy = {
      ...script(match, ["W".repeat(200), "<b>Bears</b> & ".repeat(13)]),
      title: "M".repeat(200),
    };
    const report = await site.battle(-86_400, example(fleet));
    const others = [
      await site.battle(-200, example(raid)),
      await site.battle(-1000, unwieldy),
      await site.battle(3 * 86_400, unwieldy),
    ];
    const round = await site.round({
      name: "R".repeat(200),
      closesAt: site.inSeconds(9),
      battles: [unwieldy],
    });
    await site.server.api("POST", `/rounds/${round.id}/close`);
    const status = async () => (await site.server.api("GET", `/rounds/${round.id}`)).body.status;
    while ((await status()) !== "computed") await new Promise((resolve) => setTimeout(resolve, 50));
    site.advance(45);
    const battles = [report, `${report}?from=start`, ...others].map((id) => `/battles/${id}`);
    paths.push(`/rounds/${round.id}`, ...battles);
  });

  it.each([
    ["light", 1280, "en-GB"],
    ["dark", 340, "de-DE"],
  ])("passes axe-core and fits its screen, in %s at %i pixels in %s", async (colorScheme, width, locale) => {
    const page = await openPage({ colorScheme, locale, viewport: { width, height: 800 } });
    for (const path of paths) {
      await page.goto(site.url(path));
      expect.soft(await audit(page), path).toEqual({ violations: [], width });
    }
  });
});
