import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

/** Node runs the source as it is, and a worker loads it once for all its files. */
const UNTRANSFORMED = { experimental: { viteModuleRunner: false, nodeLoader: false }, isolate: false };

export default defineConfig({
  test: {
    globalSetup: "__tests__/support/bundle-first.ts",
    projects: [
      {
        test: {
          ...UNTRANSFORMED,
          name: "unit",
          include: ["__tests__/**/*.test.ts"],
          exclude: ["__tests__/real/**"],
          testTimeout: 60_000,
          // Many tests sit out a delay, which leaves their core to another worker.
          maxWorkers: availableParallelism() + 2,
          sequence: { groupOrder: 0 },
        },
      },
      {
        test: {
          ...UNTRANSFORMED,
          name: "real",
          include: ["__tests__/real/*.test.ts"],
          testTimeout: 300_000,
          hookTimeout: 300_000,
          maxWorkers: availableParallelism(),
          sequence: { groupOrder: 1 },
        },
      },
    ],
  },
});
