import type { Sight } from "./stage.ts";

type Encoded = string | Buffer;

const encoded = new WeakMap<Sight, Map<string, Encoded>>();

/** All viewers of one reading share what is made from it. Equal keys must give equal texts or bytes. */
export function encodeOnce<Made extends Encoded>(sight: Sight, key: string, encode: () => Made): Made {
  const known = encoded.get(sight)?.get(key);
  if (known !== undefined) return known as Made;
  const made = encode();
  encoded.set(sight, (encoded.get(sight) ?? new Map()).set(key, made));
  return made;
}
