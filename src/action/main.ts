import { exit } from "../runtime/log.ts";
import { runAction } from "./action.ts";

// Only a verdict can make this 0.
process.exitCode = 1;
void runAction().then(exit);
