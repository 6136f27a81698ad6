import { exit } from "../runtime/log.ts";
import { keepHeapSmall } from "../runtime/v8-settings.ts";
import { runAction } from "./action.ts";

// Only a verdict can make this 0.
process.exitCode = 1;
keepHeapSmall();
void runAction().then(exit);
