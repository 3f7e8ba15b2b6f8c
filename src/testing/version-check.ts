import { digest } from "../engine/digest.ts";
import type { AnyRuleset } from "../engine/ruleset.ts";
import { simulate } from "../engine/simulate.ts";
import { type Check, CheckError, check, type Samples, trialsOf } from "./check.ts";

/** Pins each version to a hash of its battles, so that a change of the rules cannot forget to raise the version. */
export function versionCheck(
  ruleset: AnyRuleset,
  hashes: Readonly<Record<number, string>>,
  { inputs }: Pick<Samples, "inputs"> = {},
): Check {
  const { id, version } = ruleset;
  const trials = trialsOf(ruleset, { inputs, runs: inputs?.length ?? 1 });
  return check(`${id} plays as version ${version} always has`, () => {
    const hash = digest(
      trials.flatMap(({ input }) => ["a", "b", "c"].map((seed) => simulate(ruleset, input, { seed }))),
    );
    if (hash === hashes[version]) return;
    throw new CheckError(
      hashes[version] === undefined
        ? `that version has no hash yet: add ${version}: "${hash}"`
        : `an event or a result has changed: raise the version, and add ${version + 1}: "${hash}"`,
    );
  });
}
