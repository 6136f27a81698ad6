#!/usr/bin/env node
import { runAsProcess } from "../runtime/main.ts";
import { runProgram } from "./program.ts";

// A reader such as `head` may leave early.
process.stdout.on("error", () => {});
void runAsProcess((interrupted, crashed) => runProgram(process.argv.slice(2), interrupted, crashed));
