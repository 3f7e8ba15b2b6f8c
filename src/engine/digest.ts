import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import canonicalize from "canonicalize";

/** RFC 8785 JSON, in which the order of keys does not matter. The package's types misdescribe its export. */
export const canonicalJson = canonicalize as unknown as (value: unknown) => string;

/** The SHA-256 of a value's canonical JSON, in hex. */
export function digest(value: unknown): string {
  return bytesToHex(sha256(utf8ToBytes(canonicalJson(value))));
}
