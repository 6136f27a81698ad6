import { execFileSync } from "node:child_process";

/** Tests run `dist/`, so it must be built from the source as it is now. */
export default function bundleFirst() {
  execFileSync(process.execPath, ["scripts/bundle.ts"], { stdio: "inherit" });
}
