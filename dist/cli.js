#!/usr/bin/env node
"use strict";
let require_runtime;
let require_cli;
// src/cli/main.ts
process.stdout.on("error", () => {});
(require_runtime ??= require("./chunk-runtime.js")).runAsProcess((interrupted, crashed) => (require_cli ??= require("./chunk-cli.js")).runProgram(process.argv.slice(2), interrupted, crashed));
