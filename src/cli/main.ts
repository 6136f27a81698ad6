#!/usr/bin/env node
import { watchInterrupts } from "../runtime/interrupt.ts";
import { exit } from "../runtime/log.ts";
import { keepHeapSmall } from "../runtime/v8-settings.ts";
import { runProgram } from "./program.ts";

// Only a verdict can make this 0.
process.exitCode = 1;
keepHeapSmall();
// A reader such as `head` may leave early.
process.stdout.on("error", () => {});
const crashed = new Promise<never>((_, reject) => process.on("uncaughtException", reject));
void runProgram(process.argv.slice(2), watchInterrupts(), crashed).then((code) => {
  process.exitCode = code;
  return exit();
});
