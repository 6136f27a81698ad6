import { adkEvent, adkText } from "../../support/adk-server.ts";
import { geminiError, geminiOverQuota, geminiSays, geminiScores } from "../../support/gemini.ts";
import { FORBIDDEN } from "../../support/github.ts";
import type { Reply } from "../../support/server.ts";

/** What a broken reply holds. Every metric gives it full marks, so grading it would turn a run green. */
export const BAIT = "bait";

const HUGE = Buffer.alloc(17 * 2 ** 20, "x");
const bait = adkText(BAIT);
const fullMarks = geminiScores(5);

export const TRANSPORT: Record<string, Reply> = {
  hang: { end: "hang" },
  reset: { end: "cut" },
  garbage: { body: "<html>\0\ufffd::error::" },
  huge: { body: HUGE },
};

/** By target: faults that must be ridden out when they strike once, and the rest. */
export const REPLIES = {
  adk: {
    passing: {
      busy: { status: 503, body: BAIT },
      limited: { frames: [bait, { error: "ClientError: 429 RESOURCE_EXHAUSTED" }] },
    },
    harsh: {
      ...TRANSPORT,
      crash: { frames: [bait, { error: "KeyError: boom" }] },
      blocked: { frames: [bait, adkEvent({ errorCode: "SAFETY" })] },
      cut: { frames: [bait, 'data: {"auth'], end: "cut" },
      fragment: { frames: [adkText(BAIT, { partial: true })] },
      thought: { frames: [adkEvent({ content: { parts: [{ thought: true, text: BAIT }] } })] },
      empty: { frames: [] },
      "hang-midway": { frames: [bait], end: "hang" },
    },
  },
  http: {
    passing: { busy: { status: 429, json: { output: BAIT } }, gateway: { status: 502, json: { output: BAIT } } },
    harsh: {
      ...TRANSPORT,
      crash: { status: 500, json: { output: BAIT } },
      reported: { json: { output: BAIT, error: "boom" } },
      cut: { json: { output: BAIT }, end: "cut" },
      elsewhere: { json: { answer: BAIT } },
      empty: { json: { output: "" } },
      refused: { status: 401, json: { output: BAIT } },
    },
  },
  judge: {
    passing: {
      limited: geminiOverQuota("0.05s"),
      busy: geminiError(503, "Try later."),
      crash: geminiError(500, "Internal."),
      prose: geminiSays("I give it 5."),
      "no-score": geminiSays({ explanation: "Fine.", pass: true }),
      "off-scale": geminiScores(99),
    },
    harsh: {
      ...TRANSPORT,
      cut: { ...fullMarks, end: "cut" },
      truncated: geminiSays('{"score":5,"explanation":"The', "MAX_TOKENS"),
      "null-score": geminiScores(null),
      spent: geminiOverQuota("47s", ["GenerateRequestsPerDayPerProjectPerModel"]),
      refused: { ...fullMarks, status: 403 },
    },
  },
} satisfies Record<string, Record<string, Record<string, Reply>>>;

/** The branches of `metric.py`. */
export const PYTHON_FAULTS = {
  passing: ["limited", "prints"],
  harsh: ["raises", "hang", "exits", "killed", "nan", "nothing", "prose", "huge"],
};

/** For GitHub and the cache, where no fault may change the verdict. */
export const SERVICE_FAULTS: Record<string, Reply> = {
  ...TRANSPORT,
  refused: FORBIDDEN,
  crash: { status: 500, json: { message: "Server Error" } },
  cut: { body: '{"ok":', end: "cut" },
  "wrong-shape": { json: [null] },
};
