import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, statSync } from "node:fs";
import { rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { delimiter, dirname, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { globSync } from "tinyglobby";
import which from "which";
import { OFFLINE_ENV } from "./process.ts";

const SOURCES = ["src/**", "scripts/bundle*.ts", "package.json", "package-lock.json"];

/** Git keeps no times, so a bundle that it checked out proves nothing. scripts/bundle.ts writes this when it is done. */
const BUILT = "node_modules/.cache/bundled";

function isBundleCurrent(): boolean {
  const builtAt = statSync(BUILT, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  const files = globSync([...SOURCES, "dist/**"], { ignore: ["**/__pycache__/**"] });
  return files.includes("dist/cli.js") && files.every((file) => statSync(file).mtimeMs <= builtAt);
}

/** Node saves what it compiled when it exits. Our workers are killed instead, so they are loaded once here. */
function fillCompileCache(): void {
  const scripts = globSync(["src/workers/node/*-worker.ts", "dist/*-worker.js", "dist/chunk-jiti*.js"]);
  const modules = ["jiti/static", ...scripts.map((script) => pathToFileURL(script).href)];
  const program = "Promise.allSettled(process.argv.slice(1).map((name) => import(name)))";
  execFileSync(process.execPath, ["--eval", program, ...modules]);
}

/** A version manager's `python3` is a shell script, which takes longer than Python itself to start. */
function pathWithRealPython(): string | undefined {
  const { status, stdout } = spawnSync("python3", ["-c", "import sys; print(sys.executable)"], { encoding: "utf8" });
  const isShim = status === 0 && which.sync("python3") !== stdout.trim();
  return isShim ? `${dirname(stdout.trim())}${delimiter}${process.env.PATH}` : process.env.PATH;
}

/** Tests run `dist/`, so it must be built from the source as it is now. */
export default function bundleFirst() {
  if (!isBundleCurrent()) execFileSync(process.execPath, ["scripts/bundle.ts"], { stdio: "inherit" });

  // Vitest's workers are killed too, so their temporary projects are removed from here.
  const scratch = mkdtempSync(join(tmpdir(), "gate-tests-"));
  Object.assign(process.env, OFFLINE_ENV, {
    PATH: pathWithRealPython(),
    TEST_SCRATCH: scratch,
    NODE_COMPILE_CACHE: resolve("node_modules/.cache/compiled"),
  });
  fillCompileCache();
  // Removing virtual environments takes long. If it blocked, vitest would miss its last worker's exit, and report a timeout.
  return () => rm(scratch, { recursive: true, force: true, maxRetries: 3 });
}
