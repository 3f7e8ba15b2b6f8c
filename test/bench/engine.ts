// The rules alone, as built, in this process.
import { createHash } from "node:crypto";
import { match, race, rounded } from "./harness.ts";
import { plainRaid } from "./plain-raid.ts";

const { football, odds, raid, simulate } = await import("../../dist/src/index.js");

export async function simulating() {
  const { input } = match();
  const seeds = Array.from({ length: 1000 }, (_, index) => `seed ${index}`);
  const all = seeds.map((seed) => simulate(football, input, { seed }).events);
  const [playing, writing] = await race(
    [
      () => {
        for (const seed of seeds) simulate(football, input, { seed });
      },
      () => {
        for (const events of all) JSON.stringify(events);
      },
    ],
    31,
  );
  return {
    "simulate (µs)": rounded((1000 * playing) / seeds.length),
    "JSON.stringify (µs)": rounded((1000 * writing) / seeds.length),
    ratio: rounded(playing / writing),
    checksum: createHash("sha256").update(JSON.stringify(all)).digest("hex").slice(0, 12),
  };
}

export async function counting() {
  // 24 against 20, with four types a side.
  const { sides } = raid.example;
  const runs = 10_000;
  const wins = {};
  const [ours, plain] = await race([
    () => {
      [wins.ours] = odds(raid, { sides }, { runs, seed: "bench" }).wins;
    },
    () => {
      wins.plain = 0;
      for (let run = 0; run < runs; run++) wins.plain += 1 - plainRaid({ sides });
    },
  ]);
  if (Math.abs(wins.ours - wins.plain) > 0.04 * runs) throw new Error("The baseline plays by other rules");
  return {
    "odds (battles/s)": rounded((1000 * runs) / ours),
    "plain (battles/s)": rounded((1000 * runs) / plain),
    ratio: rounded(plain / ours),
    checksum: wins.ours,
  };
}
