// A commitment fixes a battle before it starts, and a proof lets anyone check afterwards that it was kept.
import { z } from "zod";
import type { BattleEvent, Input, Result } from "./battle.ts";
import { canonicalJson, digest } from "./digest.ts";
import { parse, UserError } from "./mistakes.ts";
import { type Order, Orders, parseOrders } from "./orders.ts";
import type { AnyRuleset } from "./ruleset.ts";
import { playParsed } from "./simulate.ts";

interface Committed {
  ruleset: string;
  version: number;
  input: Input;
  seed: string;
  /** Keeps anyone from trying likely seeds and inputs against the commitment. */
  salt: string;
}

export interface Proof extends Committed {
  orders: Order[];
  events: BattleEvent[];
  result: Result;
  commitment: string;
}

/** The proof is well formed, and does not hold. */
export class ProofError extends UserError {
  override name = "ProofError";
}

const proofSchema = z.looseObject({
  ruleset: z.string(),
  version: z.int(),
  input: z.looseObject({}),
  seed: z.string(),
  salt: z.string(),
  orders: z.array(z.unknown()),
  events: z.array(z.unknown()),
  result: z.looseObject({}),
  commitment: z.string(),
});

export function commitmentOf({ ruleset, version, input, seed, salt }: Committed): string {
  return digest({ ruleset, version, input, seed, salt });
}

/** Returns the proof if it holds, and throws otherwise. `seenBefore` is the commitment as it was before the start. */
export function verify(rulesets: Iterable<AnyRuleset>, given: unknown, seenBefore?: string): Proof {
  parse(proofSchema, given);
  const proof = given as Proof;
  const commitment = ifCanonical(() => commitmentOf(proof));
  if (commitment !== proof.commitment) {
    throw new ProofError("The proof's ruleset, version, input, seed and salt do not give its commitment");
  }
  if (seenBefore !== undefined && commitment !== seenBefore.trim().toLowerCase()) {
    throw new ProofError(`The proof is for the commitment ${commitment}, which is not the one given`);
  }

  const ruleset = rulesFor(proof, rulesets);
  // The orders are not held to this input: a queued battle's may have changed after they were given.
  const orders = new Orders(parseOrders(ruleset, proof.orders));
  const { events, result } = playParsed(
    ruleset,
    parse(ruleset.input, proof.input, ["input"]),
    proof.seed,
    orders,
  );
  const differs = events.find((event, index) => !isSame(event, proof.events[index]));
  if (differs)
    throw new ProofError(`The input, seed and orders give another event ${differs.seq} than the proof has`);
  if (proof.events.length > events.length) {
    throw new ProofError(`The input, seed and orders give ${events.length} events, and the proof has more`);
  }
  if (!isSame(result, proof.result)) {
    throw new ProofError("The input, seed and orders give another result than the proof has");
  }
  return proof;
}

function rulesFor({ ruleset: id, version }: Proof, rulesets: Iterable<AnyRuleset>): AnyRuleset {
  const named = [...rulesets].filter((ruleset) => ruleset.id === id);
  const exact = named.find((ruleset) => ruleset.version === version);
  if (exact) return exact;
  const here = named.length > 0 ? `version ${named.map((one) => one.version).join(", ")} is` : "it is not";
  throw new ProofError(
    `The proof needs version ${version} of the ruleset ${JSON.stringify(id)}, and ${here} here`,
  );
}

function isSame(played: unknown, claimed: unknown): boolean {
  return canonicalJson(played) === ifCanonical(() => canonicalJson(claimed));
}

/** `JSON.parse` reads more than canonical JSON can write, such as 1e999. */
function ifCanonical(write: () => string): string {
  try {
    return write();
  } catch {
    throw new ProofError("The proof has a number that is too large, or is nested too deeply");
  }
}
