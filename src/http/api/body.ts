import { promisify } from "node:util";
import express, { type Request } from "express";
import { Refusal } from "../../actions/refusal.ts";

// Whatever the Content-Type says, since `curl -d` calls JSON a form.
const readers = {
  small: promisify(express.raw({ type: () => true, limit: "1mb" })),
  large: promisify(express.raw({ type: () => true, limit: "32mb" })),
};

// It drops a byte-order mark.
const utf8 = new TextDecoder("utf-8", { fatal: true });

/** Reads a request's JSON. Call it after the key is checked, so that a stranger's body is never held in memory. */
export async function jsonBody(req: Request, size: keyof typeof readers = "small"): Promise<unknown> {
  await readers[size](req, req.res as express.Response);
  // A game's own app may have parsed it already.
  if (req.body !== undefined && !Buffer.isBuffer(req.body)) return req.body;
  try {
    return JSON.parse(utf8.decode(req.body));
  } catch (error) {
    const cause = req.body?.length ? (error as Error).message : "it is empty";
    throw new Refusal(400, {
      en: `The body is not JSON in UTF-8: ${cause}`,
      de: `Die Anfrage ist kein JSON in UTF-8: ${cause}`,
    });
  }
}
