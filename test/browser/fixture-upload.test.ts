import { expect, it } from "vitest";
import { signInPath } from "../../src/http/operator.ts";
import { describeInBrowser } from "../support/browser.ts";
import { useServer } from "../support/server.ts";
import { visitorOf } from "../support/visitor.ts";

const upload = (name, text) => ({ name, mimeType: "text/csv", buffer: Buffer.from(text, "latin1") });

describeInBrowser("the upload of fixtures", (openPage) => {
  const server = useServer();
  const stored = async (side) => (await server.get(`/battles?side=${encodeURIComponent(side)}`)).battles;

  it("shows mistakes by line, keeps the file, and imports what it previewed, without JavaScript", async () => {
    const page = await openPage({ javaScriptEnabled: false });
    const press = (name) =>
      Promise.all([page.waitForEvent("load"), page.getByRole("button", { name }).last().click()]);
    const choose = (text) =>
      page.getByLabel("Fixture list").setInputFiles(upload("Süd.csv", `Datum;Heim;Gast\r\n${text}`));
    await page.goto(server.url + signInPath(server.services.settings));
    await page.getByRole("link", { name: "Import fixtures" }).click();
    await page.getByLabel("Time zone").selectOption("Europe/Berlin");
    await choose("23.08.2024;Köln;B\r\n31.02.2025;B;C");
    await press("Show the preview");
    expect(await page.getByRole("alert").innerText()).toContain("Süd.csv: Line 3");

    await choose("23.08.2024;Köln;<b>Rovers</b>");
    await press("Show the preview");
    expect(await page.getByRole("alert").innerText()).toContain("no kickoff time");
    await page.getByLabel("Kickoff for rows").fill("15:30");
    await page
      .getByLabel("Teams")
      .setInputFiles(upload("teams.csv", "Team,Strength\nKöln,80\n<b>Rovers</b>,30"));
    await press("Show the preview");
    expect(await page.getByRole("table").innerText()).toMatch(/2024-08-23 15:30\s+Köln – <b>Rovers<\/b>/);

    await page.getByLabel("Kickoff for rows").fill("18:30");
    await press("Import");
    expect(await stored("Köln")).toEqual([]);
    await press("Import");
    expect(await page.getByRole("status").innerText()).toContain("New: 1");
    const [{ id, startsAt }] = await stored("Köln");
    expect(startsAt).toBe("2024-08-23T16:30:00.000Z");
    await expect
      .poll(async () => (await server.api("GET", `/battles/${id}/sealed`)).body.input?.sides[0].strength)
      .toBe(80);
  });

  it("takes a file only from the operator's own form, and only up to 32 MB", async () => {
    const path = "/schedule/fixtures";
    const operator = visitorOf(server);
    await operator.get(signInPath(server.services.settings));
    const [, token] = /name="token" value="([^"]*)"/.exec((await operator.get(path)).html);
    const post = async (visitor, fields, headers) => {
      const body = new FormData();
      const file = new Blob(["Date,Home,Away\n2025-01-01 12:00,A,B"]);
      for (const field of Object.entries({ token, timezone: "UTC", file, ...fields })) body.set(...field);
      return (await visitor.get(path, { method: "POST", body, headers })).status;
    };
    expect(await post(operator)).toBe(200);
    expect(await post(visitorOf(server))).toBe(303);
    expect(await post(operator, { token: "other" })).toBe(403);
    expect(await post(operator, {}, { "Sec-Fetch-Site": "cross-site" })).toBe(403);
    expect(await post(operator, { file: new Blob([Buffer.alloc(33 * 2 ** 20)]) })).toBe(413);
  });
});
