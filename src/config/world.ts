import { MAX_MIB, readText } from "../documents/read-text.ts";
import { hashOf } from "../model/json.ts";
import { stubHashes } from "../model/stubs.ts";
import type { SideTally } from "../model/tally.ts";
import { isFile } from "../runtime/paths.ts";
import { hookSettings, type Setup } from "./setup.ts";

/** What results keep of the config's stubs and hooks, so that a later change to them can be named. */
export function worldHashes(setup: Setup): Pick<SideTally, "stubs" | "hooks"> {
  const { tools } = setup.config.gate;
  const file = hookSettings(setup)?.path;
  // Git changes line ends on Windows.
  const hooks = file && isFile(file) ? hashOf(readText(file, MAX_MIB.dataset).replace(/\r\n/g, "\n")) : undefined;
  return { stubs: tools && stubHashes(tools), hooks };
}
