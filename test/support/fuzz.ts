// What the fuzzers share. FUZZ_FACTOR multiplies their runs, and FUZZ_SEED changes what they try.
import fc from "fast-check";

const factor = Number(process.env.FUZZ_FACTOR || 1);
const seed = Number(process.env.FUZZ_SEED || 1);

/** For a test that fuzzes. */
export const patience = { timeout: 120_000 * factor };

/** `shrink` is for checks that leave nothing behind, since only those fail again in the same way. */
export function fuzz(runs, arbitrary, check, { shrink = true } = {}) {
  const property = fc.asyncProperty(arbitrary, async (value) => void (await check(value)));
  return fc.assert(property, { numRuns: runs * factor, seed, endOnFailure: !shrink });
}

export const oneOf = (values) => fc.constantFrom(...values);

/** `usual`, but one time in `times` it is `rare`. */
export const mostly = (usual, rare, times = 5) =>
  fc.oneof({ weight: times - 1, arbitrary: usual }, { weight: 1, arbitrary: rare });

const oddWords = [
  ...[
    "",
    " ",
    "\0",
    "\ud800",
    "\udfff",
    "\ufeff",
    "\u202e",
    "\u2028",
    "\r\n",
    "\n",
    "\t",
    "😀",
    "İß",
    "ﷺ",
    "٣",
  ],
  ...["__proto__", "constructor", "toString", "length", "null", "true", "undefined", "end"],
  ...["0", "-0", "-1", "0.5", "1e21", "1e999", "NaN", "2147483648", "9007199254740993", "9".repeat(15)],
  ...["'", '"', "\\", "%", "$1", "$&", "?", ":*", ",", ";", "|", ".", "/", "-", "[", "{", "}", "<b>", "=1+1"],
  ...["0000-00-00", "1900-01-01", "9999-12-31 23:59", "x".repeat(201), "9".repeat(400), "😀".repeat(100)],
];
const oddNumbers = [0, -0, -1, 0.5, 5e-324, 2 ** 31, 2 ** 53, 1e21, 1e308, -1e308, "<infinite>"];

export const oddText = mostly(oneOf(oddWords), fc.string({ unit: "binary", maxLength: 8 }));

export const oddValue = fc.oneof(
  oddText,
  oneOf(oddNumbers),
  oneOf([
    "<deep>",
    null,
    true,
    [],
    {},
    [null],
    [[]],
    { toString: 0, valueOf: 0 },
    { toJSON: 0 },
    { length: 1e9 },
  ]),
  fc.jsonValue({ maxDepth: 2 }),
);

/** Texts with up to three places cut out, overwritten or doubled. */
export function editsOf(texts) {
  const edit = fc.tuple(
    fc.noBias(fc.nat()),
    fc.nat(6),
    fc.option(fc.oneof(oddText, fc.string({ maxLength: 2 }))),
  );
  return fc.tuple(texts, fc.array(edit, { maxLength: 3 })).map(([original, edits]) =>
    edits.reduce((text, [place, length, insert]) => {
      const at = place % (text.length + 1);
      return text.slice(0, at) + (insert ?? text.slice(at, at + length).repeat(2)) + text.slice(at + length);
    }, original),
  );
}

/** JSON values with up to two parts replaced, removed or added. */
export function mutationsOf(values) {
  const change = fc.tuple(
    fc.noBias(fc.nat()),
    oneOf(["set", "set", "set", "remove", "add"]),
    oddValue,
    oddText,
  );
  return fc.tuple(values, fc.array(change, { minLength: 1, maxLength: 2 })).map(([original, changes]) => {
    const root = { value: copyOf(original) };
    for (const [place, how, value, name] of changes) {
      const places = placesIn(root);
      const [parent, key] = places[place % places.length];
      if (how === "set" || parent === root) setOwn(parent, key, copyOf(value));
      else if (Array.isArray(parent))
        parent.splice(key, 1, ...(how === "add" ? [parent[key], parent[key]] : []));
      else if (how === "add") setOwn(parent, name, copyOf(value));
      else delete parent[key];
    }
    return root.value;
  });
}

export const copyOf = (value) => JSON.parse(JSON.stringify(value));

/** Assigning `__proto__` would not make it a key. */
function setOwn(object, key, value) {
  Object.defineProperty(object, key, { value, enumerable: true, writable: true, configurable: true });
}

/** Each `[parent, key]` at any depth. */
export function placesIn(value) {
  if (typeof value !== "object" || value === null) return [];
  return Object.keys(value).flatMap((key) => [[value, key], ...placesIn(value[key])]);
}

/** Writes out the two marks that stand for what `JSON.stringify` cannot write. */
export function jsonOf(value) {
  return JSON.stringify(value)
    .replaceAll('"<infinite>"', "1e999")
    .replaceAll('"<deep>"', "[".repeat(20_000) + "]".repeat(20_000));
}
