import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    globalSetup: "__tests__/support/bundle-first.ts",
    projects: [
      {
        test: {
          name: "unit",
          include: ["__tests__/**/*.test.ts"],
          exclude: ["__tests__/real/**"],
          testTimeout: 60_000,
        },
      },
      {
        test: {
          name: "real",
          include: ["__tests__/real/*.test.ts"],
          testTimeout: 300_000,
          hookTimeout: 300_000,
          fileParallelism: false,
        },
      },
    ],
  },
});
