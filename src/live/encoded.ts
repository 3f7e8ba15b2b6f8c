import type { Sight } from "./stage.ts";

const encoded = new WeakMap<Sight, Map<string, string>>();

/** All viewers of one reading share its texts. Equal keys must give equal texts. */
export function encodeOnce(sight: Sight, key: string, encode: () => string): string {
  const texts = encoded.get(sight) ?? new Map<string, string>();
  const text = texts.get(key) ?? encode();
  encoded.set(sight, texts.set(key, text));
  return text;
}
