import { availableParallelism } from "node:os";
import { pathToFileURL } from "node:url";
import { Piscina } from "piscina";
import type { Played } from "../engine/simulate.ts";
import { inPackage } from "../paths.ts";
import type { Failed, Outcome } from "../store/outcomes.ts";
import type { Assignment } from "../store/sealed.ts";
import type { Errand, ThreadSettings } from "./compute-thread.ts";

const HEAP_MEGABYTES = 1024;

/** The worker threads in which battles are played. */
export class Computer {
  readonly threads = Math.max(2, Math.min(availableParallelism() - 1, 4));
  readonly #pool: Piscina;
  #closed = false;

  constructor(settings: ThreadSettings) {
    this.#pool = new Piscina({
      filename: pathToFileURL(inPackage("dist/src/jobs/compute-thread.js")).href,
      // Piscina would `require` the file, and Node.js aborts if a thread is ended while it requires an ES module.
      execArgv: ["--no-experimental-require-module"],
      workerData: settings,
      minThreads: 1,
      maxThreads: this.threads,
      idleTimeout: 60_000,
      resourceLimits: { maxOldGenerationSizeMb: HEAP_MEGABYTES },
    });
    // A thread that dies fails its own errand, and the pool replaces it.
    this.#pool.on("error", () => {});
  }

  /** Battles in the form in which they are stored, in the order given. */
  compute(ruleset: string, assignments: readonly Assignment[]): Promise<Outcome[]> {
    return this.#run("compute", { ruleset, assignments });
  }

  async play(ruleset: string, assignment: Assignment): Promise<Played | Failed> {
    const [played] = await this.#run<Played>("play", { ruleset, assignments: [assignment] });
    return played as Played | Failed;
  }

  close(): Promise<void> {
    this.#closed = true;
    return this.#pool.destroy();
  }

  async #run<Answer>(name: "compute" | "play", errand: Errand): Promise<(Answer | Failed)[]> {
    try {
      return await this.#pool.run(errand, { name });
    } catch (error) {
      if (this.#closed || !killedItsThread(error)) throw error;
      if (errand.assignments.length === 1) return [{ failure: (error as Error).message }];
      // One of them took the thread down. Each is tried alone, so that only that one fails.
      const answers: (Answer | Failed)[] = [];
      for (const one of errand.assignments) {
        answers.push(...(await this.#run<Answer>(name, { ...errand, assignments: [one] })));
      }
      return answers;
    }
  }
}

function killedItsThread(error: unknown): boolean {
  const { code, message } = error as NodeJS.ErrnoException;
  return code === "ERR_WORKER_OUT_OF_MEMORY" || message.startsWith("worker exited");
}
