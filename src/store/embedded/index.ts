import { PGlite } from "@electric-sql/pglite";
import type { ClientConfig } from "pg";
import { databaseIn, lockFolder } from "./folder.ts";
import { Backend, EmbeddedSocket } from "./socket.ts";

/** A database that pg can reach, and the way to let it go. */
export interface Source {
  config: ClientConfig;
  close(): Promise<void>;
}

/** Starts PGlite on a data folder. */
export async function openEmbedded(folder: string): Promise<Source> {
  const unlock = lockFolder(folder);
  try {
    const path = await databaseIn(folder, async (draft) => (await PGlite.create(draft)).close());
    const backend = new Backend(await PGlite.create(path));
    return {
      config: { user: "postgres", ssl: false, stream: () => new EmbeddedSocket(backend) },
      close: async () => {
        await backend.borrow();
        await backend.pglite.close().finally(unlock);
      },
    };
  } catch (error) {
    unlock();
    throw error;
  }
}
