import { spawn } from "node:child_process";
import { once } from "node:events";
import { appendFileSync, rmSync, statfsSync } from "node:fs";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { scratchFolder } from "./databases.ts";

const MB = 2 ** 20;
const SIZE = 160 * MB;

/** A file system in memory. It is mounted for one process alone, reached through that, and gone with it. */
export async function smallDisk() {
  const script = `mount -t tmpfs -o size=${SIZE} tmpfs "$0" && cd "$0" && echo mounted && exec cat`;
  const holder = spawn("unshare", ["-rm", "sh", "-c", script, scratchFolder()]);
  onTestFinished(() => holder.kill());
  await once(holder.stdout, "data");
  const path = `/proc/${holder.pid}/cwd`;
  const ballast = join(path, "ballast");

  return {
    path,
    clear: () => rmSync(ballast),
    /** Takes up all but so many megabytes. */
    fill(left = 0) {
      const { blocks, bavail, bsize } = statfsSync(path);
      if (blocks * bsize !== SIZE) throw new Error(`${path} is not the small disk`);
      try {
        appendFileSync(ballast, Buffer.alloc(bavail * bsize - left * MB));
      } catch (error) {
        // The database took some of the room meanwhile.
        if (error.code !== "ENOSPC") throw error;
      }
    },
  };
}
