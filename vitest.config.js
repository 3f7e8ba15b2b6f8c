import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/**/*.test.ts"],
    globalSetup: ["test/support/setup.ts"],
    testTimeout: 60_000,
    hookTimeout: 90_000,
    expect: { requireAssertions: true, poll: { timeout: 20_000, interval: 25 } },
  },
});
