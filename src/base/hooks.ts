import { cpSync, existsSync, rmSync } from "node:fs";
import path from "node:path";
import { hookSettings, type Setup } from "../config/setup.ts";
import { isFile, isWithin } from "../runtime/paths.ts";
import type { Checkout } from "./checkout.ts";

/**
 * Both sides get the change's hooks. They are put among the base's files, so that what they import and reset is the
 * base's own. Files that the change adds beside its config, such as seed data, come with them.
 */
export async function copyHooks(change: Setup, checkout: Checkout): Promise<void> {
  const hooks = hookSettings(change)?.path;
  if (!hooks || checkout.twinOf(hooks) === hooks) return;
  const { configFolder, project } = change;
  const { repository } = checkout;
  const hasOwnFolder = isWithin(hooks, configFolder) && !isWithin(project.root, configFolder);
  const listing = hasOwnFolder && (await repository.ask("ls-files", "-zco", "--exclude-standard", "--", configFolder));
  const added = (listing || "")
    .split("\0")
    .map((name) => path.join(repository.root, name))
    .filter((file) => isFile(file) && !existsSync(checkout.twinOf(file)));
  for (const file of [...added, hooks]) {
    rmSync(checkout.twinOf(file), { force: true });
    cpSync(file, checkout.twinOf(file), { dereference: true });
  }
}
