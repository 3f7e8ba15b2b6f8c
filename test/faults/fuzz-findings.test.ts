// What the fuzzers have found, so that it stays mended whatever they happen to try.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { deflateRawSync } from "node:zlib";
import { expect, it } from "vitest";
import { z } from "zod";
import { readUnitTable } from "../../src/cli/lab/unit-table.ts";
import { parse } from "../../src/engine/mistakes.ts";
import { raid, verify } from "../../src/index.ts";
import { KEY } from "../support/api.ts";
import { scratchFolder } from "../support/databases.ts";
import { useServer } from "../support/server.ts";
import { visitorOf } from "../support/visitor.ts";

const server = useServer();
const deep = "[".repeat(20_000) + "]".repeat(20_000);

it.each([
  ["a number that is too large", "1e999"],
  ["too deep a nesting", deep],
])("a proof with %s is refused in plain words", (_, json) => {
  const proof = { ruleset: "raid", version: 1, seed: "", salt: "", orders: [], events: [], result: {} };
  const input = { sides: JSON.parse(json) };
  expect(() => verify([raid], { ...proof, input, commitment: "" })).toThrow(
    /too large, or is nested too deeply/,
  );
});

it("a huge list of wrong entries is refused by its first, in a schema that sets no limit", () => {
  const schema = z.object({ units: z.array(z.object({ id: z.string() })) });
  expect(() => parse(schema, { units: Array(500_000).fill({}) })).toThrow(/^units\[0\].id: is required$/);
});

it("a table of units may write a number with an exponent", async () => {
  const file = join(scratchFolder(), "units.csv");
  writeFileSync(file, "id;hp;cost\nogre;2,4E+01;1e+05\n");
  expect(await readUnitTable(file)).toEqual([{ id: "ogre", hp: 24, cost: 100_000 }]);
});

it.each([
  ["null for the lab's form", "/lab?tool=matrix", { "form~json": "null" }],
  ["null for a new battle", "/schedule/battles/new", { "form~json": "null" }],
  ["too deep a nesting as JSON", "/lab", { "form.input~json": `{"sides":${deep}}` }],
  ["too deep a nesting as a choice", "/lab?tool=break-even", { "form.vary": deep }],
])("a form that is sent with %s comes back with its mistake", async (_, path, fields) => {
  const operator = visitorOf(server);
  await operator.submit("/schedule/sign-in", { key: KEY });
  expect((await operator.submit(path, fields)).status).toBe(422);
});

it("a link to the lab with too deep a nesting counts as damaged", async () => {
  const setup = deflateRawSync(`{"input":${deep}}`).toString("base64url");
  const { status, html } = await visitorOf(server).get(`/lab?setup=${setup}`);
  expect([status, html]).toEqual([400, expect.stringContaining("link to the lab is damaged")]);
});
