import { isStartedByUs } from "../agents/endpoint.ts";
import { hasTap } from "../config/setup.ts";
import type { Suite } from "../config/suite.ts";

/** Only the model calls of an agent that we start can be seen, and recordings are kept with the caches. */
export const canReplay = (suite: Suite): boolean =>
  suite.mode === "run" &&
  suite.options.cache &&
  suite.options.replay !== false &&
  hasTap(suite) &&
  isStartedByUs(suite);
