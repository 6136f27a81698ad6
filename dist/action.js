"use strict";
let require_runtime;
let require_action;
// src/action/main.ts
(require_runtime ??= require("./chunk-runtime.js")).runAsProcess((require_action ??= require("./chunk-action.js")).runAction);
