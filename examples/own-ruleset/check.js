// Holds the ruleset to the checks that the built-in ones pass. Run it with: node check.js
import { test } from "node:test";
import { orderChecks, rulesetChecks, versionCheck } from "foregone/testing";
import tugOfWar from "./tug-of-war.js";

const orders = [
  { side: 0, minute: 1.5, type: "heave" },
  { side: 1, minute: 3, type: "heave" },
  { side: 0, minute: 4, type: "heave" },
];
const hashes = { 1: "e65820379d02b99a1326a21f28e15d9c2d95b9f5967f1d1c4cb6e2aab99522fc" };

for (const { name, run } of [
  ...rulesetChecks(tugOfWar),
  ...orderChecks(tugOfWar, { orders }),
  versionCheck(tugOfWar, hashes),
]) {
  test(name, run);
}
