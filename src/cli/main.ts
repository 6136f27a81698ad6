#!/usr/bin/env node
import { exit } from "../runtime/log.ts";
import { keepHeapSmall } from "../runtime/v8-settings.ts";
import { runProgram } from "./program.ts";

// Only a verdict can make this 0.
process.exitCode = 1;
keepHeapSmall();
void runProgram(process.argv).then((code) => {
  process.exitCode = code;
  return exit();
});
