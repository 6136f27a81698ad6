import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** Tests run `dist/`, so it must be built from the source as it is now. */
export default function bundleFirst() {
  execFileSync(process.execPath, ["scripts/bundle.ts"], { stdio: "inherit" });

  // Workers are killed, not asked to exit, so their temporary projects are removed from here.
  const scratch = mkdtempSync(join(tmpdir(), "gate-tests-"));
  process.env.TEST_SCRATCH = scratch;
  return () => rmSync(scratch, { recursive: true, force: true, maxRetries: 3 });
}
