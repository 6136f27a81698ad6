import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { globSync } from "tinyglobby";
import { OFFLINE_ENV } from "./process.ts";

const SOURCES = ["src/**", "scripts/bundle.ts", "package.json", "package-lock.json"];

/** Git keeps no times, so a bundle that it checked out proves nothing. scripts/bundle.ts writes this when it is done. */
const BUILT = "node_modules/.cache/bundled";

function isBundleCurrent(): boolean {
  const builtAt = statSync(BUILT, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  const files = globSync([...SOURCES, "dist/**"], { ignore: ["**/__pycache__/**"] });
  return files.includes("dist/cli.js") && files.every((file) => statSync(file).mtimeMs <= builtAt);
}

/** Tests run `dist/`, so it must be built from the source as it is now. */
export default function bundleFirst() {
  if (!isBundleCurrent()) execFileSync(process.execPath, ["scripts/bundle.ts"], { stdio: "inherit" });

  // Workers are killed, not asked to exit, so their temporary projects are removed from here.
  const scratch = mkdtempSync(join(tmpdir(), "gate-tests-"));
  Object.assign(process.env, OFFLINE_ENV, {
    TEST_SCRATCH: scratch,
    NODE_COMPILE_CACHE: resolve("node_modules/.cache/compiled"),
  });
  return () => rmSync(scratch, { recursive: true, force: true, maxRetries: 3 });
}
