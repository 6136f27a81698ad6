import { type Browser, chromium } from "playwright-core";
import which from "which";

const QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"];

/** The Chromium or Chrome on PATH, kept from calling home. */
export function launchChromium(): Promise<Browser> {
  const names = ["chromium", "chromium-browser", "google-chrome"];
  const executablePath = names.map((name) => which.sync(name, { nothrow: true })).find(Boolean);
  if (!executablePath) throw new Error(`None of ${names.join(", ")} is on PATH. Install one.`);
  return chromium.launch({ executablePath, args: [...QUIET, "--disable-sync", "--no-first-run"] });
}
