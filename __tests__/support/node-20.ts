import { spawnSync } from "node:child_process";
import { delimiter, join } from "node:path";

/** The oldest Node that the command supports, if this machine has it. */
export const NODE_20 = process.env.PATH.split(delimiter)
  .map((folder) => join(folder, "node"))
  .find((node) => spawnSync(node, ["--version"], { encoding: "utf8" }).stdout?.startsWith("v20."));
