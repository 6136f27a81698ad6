// What a turn's model calls tell of a reply that the agent gave as finished.
import { expect, test } from "vitest";
import { textContent } from "../../src/model/content.ts";
import { FINISHED } from "../../src/model/ending.ts";
import { withEndingSeen } from "../../src/tap/reading/ending.ts";
import { asks, CHAT, callTo, chatCall, PROMPT, says, system, told, user } from "./reading-calls.ts";

const HALF = "Your **order** has shipped, and it will";
const WHOLE = `${HALF} arrive on Monday.`;
const ASKED = [system("Help."), user(PROMPT)];
const whole = (text, messages = ASKED, more = {}) => chatCall(messages, says(text), more);
const cut = (text, messages = ASKED) => whole(text, messages, { finish_reason: "length" });
const ABOUT_IT = [user(`Write a title. User: ${PROMPT} Assistant: ${WHOLE}`)];
const REVISE = [system("Revise."), user(PROMPT), says(WHOLE), user("Shorter.")];
const PREAMBLE = { ...asks("1", "refund"), content: "I will get you refunded." };
const AFTER_TOOL = [...ASKED, PREAMBLE, told("1", "ok")];
const refused = (message, status = 400) => callTo(CHAT, { messages: ASKED }, { error: { message } }, status);
const brokenOff = callTo(
  CHAT,
  { messages: ASKED },
  `data: ${JSON.stringify({ choices: [{ delta: { content: HALF } }] })}\n\n`,
);
const SUGGESTS = { ...asks("2", "suggest"), content: WHOLE };

test.each([
  ["failed", "a stream that broke off, after a classifier", HALF, [whole("orders"), brokenOff]],
  ["failed", "an apology, after a classifier", "Something went wrong.", [whole("orders"), refused("Too long")]],
  ["cut-short", "the cut text with a link put in", HALF.replace("has", "(https://a.example) has"), [cut(HALF)]],
  ["cut-short", "a notice, after thinking to the limit", "No answer.", [cut("<think>Let me see")]],
  [
    "draft",
    "a notice, before a title",
    "No answer.",
    [chatCall(ASKED, PREAMBLE), whole("", AFTER_TOOL), whole("An order")],
  ],
  ["finished", "what a classifier said too", "Yes.", [cut("Yes"), whole("Yes.")]],
  [
    "finished",
    "made of structured output, before a title that failed",
    "On its way!",
    [whole('{"status": 2}'), refused("No")],
  ],
  ["failed", "the text of an error", "Too long", [refused("Too long")]],
  [
    "cut-short",
    "a few words after a tool",
    "Looking. Yes, but. By Bot",
    [chatCall(ASKED, PREAMBLE), cut("Yes, but", AFTER_TOOL)],
  ],
  [
    "draft",
    "preambles and a footer",
    `${PREAMBLE.content} By Bot`,
    [chatCall(ASKED, PREAMBLE), chatCall(AFTER_TOOL, PREAMBLE)],
  ],
  ["draft", "a frame around nothing", "Bot:", [whole("")]],
  ["finished", "given after a 429 and a broken stream", WHOLE, [refused("Wait", 429), brokenOff, whole(WHOLE)]],
  ["finished", "before a title that failed", WHOLE, [whole(WHOLE), refused("Too long")]],
  ["finished", "the agent's refusal, after a filter's", "I cannot help.", [refused("content_filter")]],
  ["finished", "a tool's result", "ok", [chatCall(ASKED, PREAMBLE), whole("", AFTER_TOOL)]],
  ["finished", "beside a last call, after another", WHOLE, [chatCall(ASKED, PREAMBLE), chatCall(AFTER_TOOL, SUGGESTS)]],
  ["cut-short", "the cut text", HALF, [cut(HALF)]],
  ["cut-short", "it with a footer and no Markdown", "Your order has shipped, and it will\n\nSent by Bot", [cut(HALF)]],
  ["cut-short", "its whole sentences", WHOLE, [cut(`${WHOLE} But`)]],
  ["cut-short", "its JSON, mended", '{"answer":"It has"}', [cut('{"answer": "It has')]],
  ["cut-short", "an echo of it", HALF, [cut(HALF), whole(HALF, [user(HALF)])]],
  ["cut-short", "it, before a title", HALF, [cut(HALF), whole("An order", ABOUT_IT)]],
  ["cut-short", "it, beside a twin's whole answer", HALF, [whole(WHOLE), cut(HALF)]],
  ["cut-short", "it, beside a call that cannot be read", HALF, [callTo(CHAT, "?", "?"), cut(HALF)]],
  [
    "cut-short",
    "a continuation that was cut too",
    `${WHOLE} We are sorry that it is`,
    [cut(HALF), cut(" arrive on Monday. We are sorry that it is", [...ASKED, says(HALF)])],
  ],
  ["finished", "made of a call in the old form", "Done.", [whole(null, ASKED, { functions: [{ name: "a" }] })]],
  ["failed", "an apology for an error that came as a 200", "Sorry.", [refused("Boom", 200)]],
  ["finished", "a second try", WHOLE, [cut(HALF), whole(WHOLE)]],
  [
    "finished",
    "a continuation",
    WHOLE,
    [cut(HALF), whole(" arrive on Monday.", [...ASKED, says(HALF), user("Go on.")])],
  ],
  ["finished", "quoted by a cut title", WHOLE, [whole(WHOLE), cut(HALF, ABOUT_IT)]],
  ["finished", "after a classifier's one token", WHOLE, [cut("order"), whole(WHOLE)]],
  ["finished", "the agent's own, after that token", "That order is not yours.", [cut("order")]],
  ["finished", "after a sub-agent that was cut", WHOLE, [cut("My notes on the order are"), whole(WHOLE)]],
  ["finished", "kept after an empty revision", WHOLE, [whole(WHOLE), whole("", REVISE)]],
  ["draft", "left by ADK's next agent", WHOLE, [whole(WHOLE), whole("", [user(`For context: [a] said: ${WHOLE}`)])]],
  ["draft", "a preamble, before an empty answer", PREAMBLE.content, [chatCall(ASKED, PREAMBLE), whole("", AFTER_TOOL)]],
  [
    "draft",
    "a preamble, at a step limit",
    PREAMBLE.content,
    [chatCall(ASKED, PREAMBLE), chatCall(AFTER_TOOL, PREAMBLE)],
  ],
  [
    "finished",
    "a preamble and the answer",
    `${PREAMBLE.content} Done.`,
    [chatCall(ASKED, PREAMBLE), whole("Done.", AFTER_TOOL)],
  ],
  ["finished", "beside a call that ends the run", PREAMBLE.content, [chatCall(ASKED, PREAMBLE)]],
  ["finished", "before an empty title or verdict", WHOLE, [whole(WHOLE), whole("", ABOUT_IT)]],
  [
    "finished",
    "before a memory with nothing to save",
    WHOLE,
    [whole(WHOLE), whole("", REVISE, { tools: [{ type: "function", function: { name: "save" } }] })],
  ],
  ["finished", "accepted at a second try", WHOLE, [whole(WHOLE), whole("", REVISE), whole("Fine.", REVISE)]],
  [
    "finished",
    "accepted by a tool",
    WHOLE,
    [whole(WHOLE), whole("", [...REVISE, asks("1", "exit_loop"), told("1", "")])],
  ],
  ["finished", "given after an empty first try", WHOLE, [whole(""), whole(WHOLE)]],
])("%s: the reply is %s", (expected, _, text, calls) => {
  const reply = { events: [{ author: "agent", content: textContent("model", text) }], ending: FINISHED };
  const { ending, doubt } = withEndingSeen(reply, { calls, question: PROMPT });
  expect(doubt ? "draft" : ending.type).toBe(expected);
});

test("a loop that stops at a call has hit its limit, unless the agent itself says what came of its calls", () => {
  const calls = [chatCall(ASKED, asks("1", "refund")), chatCall(AFTER_TOOL, asks("2", "refund"))];
  const reply = { events: [{ author: "agent", content: textContent("model", "Stopped.") }], ending: FINISHED };
  expect(withEndingSeen({ ...reply, tappedCallIds: ["1", "2"] }, { calls }).doubt).toContain("still calling refund");
  expect(withEndingSeen(reply, { calls }).doubt).toBeUndefined();
});
