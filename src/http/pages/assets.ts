import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { extname } from "node:path";
import { gzipSync } from "node:zlib";
import type { NextFunction, Request, Response } from "express";
import { inPackage } from "../../paths.ts";

interface Asset {
  hash: string;
  plain: Buffer;
  gzipped: Buffer;
}

let loaded: Map<string, Asset> | undefined;

/** The built files are few and small, so they are read once, and a hash always goes with the bytes it was made of. */
function assets(): Map<string, Asset> {
  loaded ??= new Map(
    readdirSync(inPackage("dist/assets")).map((name) => {
      const plain = readFileSync(inPackage("dist/assets", name));
      const hash = createHash("sha256").update(plain).digest("hex").slice(0, 12);
      return [name, { hash, plain, gzipped: gzipSync(plain) }];
    }),
  );
  return loaded;
}

/** `/assets/3f2a…/base.css` */
export function assetPath(name: string): string {
  const asset = assets().get(name);
  if (!asset) throw new Error(`dist/assets has no ${name}: run "npm run build"`);
  return `/assets/${asset.hash}/${name}`;
}

export function serveAsset(
  req: Request<{ hash: string; name: string }>,
  res: Response,
  next: NextFunction,
): void {
  const { hash, name } = req.params;
  const asset = assets().get(name);
  if (!asset) {
    next();
    return;
  }
  // A page from before an upgrade gets today's file, which must not be kept under yesterday's hash.
  res.set("Cache-Control", hash === asset.hash ? "public, max-age=31536000, immutable" : "no-store");
  res.type(extname(name)).vary("Accept-Encoding");
  if (req.acceptsEncodings("gzip")) res.set("Content-Encoding", "gzip").send(asset.gzipped);
  else res.send(asset.plain);
}
