import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/**/*.test.ts"],
    globalSetup: ["test/support/setup.ts"],
    // A developer's own settings must not reach the tests, least of all their database.
    env: { DATABASE_URL: "", FOREGONE_API_KEY: "", FOREGONE_TIMEZONE: "", FOREGONE_PUBLIC_URL: "" },
    maxWorkers: Math.max(2, Math.floor(availableParallelism() / 2)),
    testTimeout: 120_000,
    hookTimeout: 90_000,
    expect: { requireAssertions: true, poll: { timeout: 20_000, interval: 25 } },
  },
});
