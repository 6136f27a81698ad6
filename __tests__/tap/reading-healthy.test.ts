// Agents that work as they were meant to, although one of their model calls was cut, failed or said nothing.
import { expect, test } from "vitest";
import { textContent } from "../../src/model/content.ts";
import { endingFor, FINISHED } from "../../src/model/ending.ts";
import { withEndingSeen } from "../../src/tap/reading/ending.ts";
import { asks, CHAT, callTo, chatCall, PROMPT, requestTo, says, system, told, user } from "./reading-calls.ts";

const ANSWER = "Your order has shipped, and it will arrive on Monday.";
const CANNED = "I have passed you on to a colleague.";
const SUMMARY = "Parcels leave the depot each morning and";
const ASKED = [system("Help."), user(PROMPT)];
const whole = (text, messages = ASKED, more = {}) => chatCall(messages, says(text), more);
const cut = (text, max_tokens, messages = ASKED) => whole(text, messages, { finish_reason: "length", max_tokens });
const refused = (status, messages = ASKED, message = "No") =>
  callTo(CHAT, { messages }, { error: { message } }, status);
const aborted = { request: requestTo(CHAT, { messages: ASKED }) };
const about = (reply) => [user(`Note what matters.\nUser: ${PROMPT}\nAssistant: ${reply}`)];
const after = (reply) => [...ASKED, says(reply), user("List any facts to remember, or say nothing.")];
const LOOK = asks("1", "look");
const LOOKED = [...ASKED, LOOK, told("1", '{"status": "shipped"}')];
const looks = chatCall(ASKED, LOOK);
const summarises = cut(SUMMARY, 30, [user("Summarise the policy.")]);
const WITH_SUMMARY = [system(`Context: ${SUMMARY}`), user(PROMPT)];
const claude = (content, stop_reason, max_tokens = 999) =>
  callTo("/v1/messages", { messages: [user(PROMPT)], max_tokens }, { content, stop_reason });
const gemini = (text, finishReason, maxOutputTokens) =>
  callTo(
    "/v1/models/m:generateContent",
    { contents: [{ role: "user", parts: [{ text: PROMPT }] }], generationConfig: { maxOutputTokens } },
    { candidates: [{ content: { role: "model", parts: [{ text }] }, finishReason }] },
  );
const text = (words) => ({ type: "text", text: words });

function outcomeOf(reply, calls, ending = FINISHED, stated: string[] = []) {
  const given = { events: [{ author: "agent", content: textContent("model", reply) }], ending, tappedCallIds: ["1"] };
  const seen = withEndingSeen(given, { calls, question: PROMPT, stated });
  return seen.doubt ?? seen.ending.type;
}

test.each([
  ["ends on a quoted summary", `We say: ${SUMMARY}`, [summarises, whole(`We say: ${SUMMARY}`, WITH_SUMMARY)]],
  ["quotes it midway", `“${SUMMARY}”, so soon.`, [summarises, whole(`“${SUMMARY}”, so soon.`, WITH_SUMMARY)]],
  ["lists it as a source", `${ANSWER}\nSource: ${SUMMARY}…`, [summarises, whole(ANSWER, WITH_SUMMARY)]],
  [
    "quotes it from a tool",
    `We say: ${SUMMARY}`,
    [looks, summarises, whole(`We say: ${SUMMARY}`, [...ASKED, LOOK, told("1", SUMMARY)])],
  ],
  ["only reads it", ANSWER, [summarises, whole(ANSWER, WITH_SUMMARY)]],
  ["gives a one-token label", "billing", [cut("billing", 1)]],
  ["gives a digit", "4", [cut("4", 1)]],
  ["gives a label in Chinese", "正面", [cut("正面", 2)]],
  ["gives Claude's label", "Yes", [claude([text("Yes")], "max_tokens", 1)]],
  ["gives Gemini's label", "spam", [gemini("spam", "MAX_TOKENS", 1)]],
  ["wraps a label in JSON", '{"label":"billing"}', [cut("billing", 1)]],
  ["completes a label", "positive", [cut("pos", 1)]],
  ["opens a template with a label", "Billing will write to you.", [cut("billing", 1)]],
  ["keeps a label, and drops the reasons", "billing", [cut("billing\n\nThe user asks about an", 10)]],
  ["keeps a label, and drops a word", "billing", [cut("billing\n\nThe", 4)]],
  ["has a tool's result checked by one token", CANNED, [looks, cut("No", 1, LOOKED)]],
  ["falls back on another model", ANSWER, [refused(500), whole(ANSWER)]],
  ["falls back on another provider", ANSWER, [refused(401), claude([text(ANSWER)], "end_turn")]],
  ["falls back on an unknown API", ANSWER, [refused(503), callTo("/api/chat", {}, { message: says(ANSWER) })]],
  ["tries again in a loop", ANSWER, [looks, refused(429, LOOKED), refused(500, LOOKED), whole(ANSWER, LOOKED)]],
  ["tries again with more tokens", ANSWER, [cut("", 50), whole(ANSWER)]],
  ["goes without a rewritten query", ANSWER, [refused(400, [user("Rewrite it.")]), whole(ANSWER)]],
  ["goes without suggestions", ANSWER, [whole(ANSWER), refused(429, after(ANSWER))]],
  ["goes without a helper's research", ANSWER, [looks, refused(500, LOOKED), whole(ANSWER)]],
  [
    "frames a short answer, and has no title",
    "The sum is 4, as far as I know",
    [whole("4"), refused(429, about("The sum is 4, as far as I know"))],
  ],
  ["answers from a template, and has no title", CANNED, [whole("handoff"), refused(404, about(CANNED))]],
  ["answers from a cache, and saves no memory", ANSWER, [refused(429, after(ANSWER))]],
  ["answers from a cache, with nothing to save", ANSWER, [whole("", about(ANSWER))]],
  ["answers from a cache, under a cut title", ANSWER, [cut("Your order has shipped, and", 6, about(ANSWER))]],
  ["answers from a cache", ANSWER, [callTo("/v1/embeddings", { input: PROMPT }, { data: [] })]],
  ["has nothing to remember", ANSWER, [whole(ANSWER), whole("", after(ANSWER))]],
  ["has nothing to remember, in JSON", ANSWER, [whole(ANSWER), whole("[]", after(ANSWER))]],
  ["has a translator reword it", "Ihre Bestellung kommt am Montag.", [whole(ANSWER)]],
  ["fills a template from a tool", "Order 1042: shipped", [looks]],
  ["hands off after a look", CANNED, [looks, chatCall(LOOKED, asks("2", "handoff"))]],
  ["gives output as a call", '{"a":1}', [looks, chatCall(LOOKED, asks("2", "final_result", { a: 1 }))]],
  ["gives output at a second try", '{"a":1}', [looks, chatCall(LOOKED, asks("2", "look", { a: 1 }))]],
  ["trips a guardrail", CANNED, [whole("unsafe\nS1")]],
  ["trips one, and drops its answer", CANNED, [whole("unsafe"), aborted]],
  ["trips one on its answer", CANNED, [whole(ANSWER), cut("Yes", 1, about(ANSWER))]],
  ["is stopped by Azure's filter", CANNED, [refused(400, ASKED, "Azure OpenAI's content management policy")]],
  ["is stopped by Claude's", CANNED, [claude([], "refusal")]],
  ["takes the first of three", ANSWER, [aborted, whole(ANSWER), aborted]],
  ["takes the best of three", ANSWER, [whole(ANSWER), cut("Your order has shipped, and it", 50), refused(429)]],
  ["hangs up once it has enough", "Your order has shipped", [aborted]],
  ["uses a stop sequence", "Yes", [claude([text("Yes")], "stop_sequence")]],
  ["thinks in tags", "4", [whole("<think>Two and two make 4</think>4")]],
  ["thinks in a block", "はい", [claude([{ type: "thinking", thinking: "Hm" }, text("はい")], "end_turn")]],
  ["answers in Hindi after a cut plan", "हाँ, भेज दिया", [cut("First I will", 20), whole("हाँ, भेज दिया")]],
  ["answers with an emoji", "👍", [whole("👍")]],
  ["repeats an earlier turn", ANSWER, [whole(ANSWER, [...ASKED, says(ANSWER), user("Again?")])]],
])("an agent has finished that %s", (_, reply, calls) => {
  expect(outcomeOf(reply, calls)).toBe("finished");
});

test("a label is whole though the agent passes on why its model stopped", () => {
  expect(outcomeOf("billing", [cut("billing", 1)], endingFor("length"))).toBe("finished");
  expect(outcomeOf("Your order has", [cut("billing", 1)], endingFor("length"))).toBe("cut-short");
});

test.each([
  ["cut-short", "was given too few tokens for a sentence", "Your order has", [cut("Your order has", 5)]],
  ["cut-short", "spent its one token on thinking", CANNED, [cut("", 1)]],
  ["cut-short", "has a section that was cut", `${SUMMARY}\n${ANSWER}`, [summarises, whole(ANSWER)]],
  ["cut-short", "has a cut answer checked", SUMMARY, [cut(SUMMARY, 30), whole("depot", about(SUMMARY))]],
  ["failed", "gives the question back", PROMPT, [refused(500)]],
  ["failed", "falls back on a label", "No", [refused(500, [user(`${PROMPT} Say yes or no.`)])]],
  ["failed", "gives a passage back", SUMMARY, [refused(500, WITH_SUMMARY)]],
  [
    "failed",
    "apologises, and has that noted",
    "Something went wrong.",
    [refused(500), whole("{}", about("Something went wrong."))],
  ],
])("%s: an agent that %s", (expected, _, reply, calls) => {
  expect(outcomeOf(reply, calls)).toBe(expected);
});

const BESIDE_CALL = { ...LOOK, content: ANSWER };
const savesAndStops = [chatCall(ASKED, BESIDE_CALL), whole("", [...ASKED, BESIDE_CALL, told("1", "Saved")])];

test.each([
  ["falls back on a client that is not seen", ANSWER, [refused(503)], "Monday", "4"],
  [
    "answers from a template when its model is silent",
    "Order 1042: shipped",
    [looks, whole("", LOOKED)],
    "shipped",
    "late",
  ],
  ["returns what a second search found", "3 rows", [looks, chatCall(LOOKED, asks("2", "look"))], "3 rows", "4 rows"],
  ["has a guardrail that objects by silence", CANNED, [whole("")], "colleague", "Monday"],
  ["answers beside a call, and has nothing to add", ANSWER, savesAndStops, ANSWER, "Monday"],
  [
    "gives a label of five tokens",
    "card_not_yet_arrived",
    [cut("card_not_yet_arrived", 5)],
    "card_not_yet_arrived",
    "card",
  ],
])("only the case can tell that an agent has finished that %s", (_, reply, calls, enough, tooLittle) => {
  expect(outcomeOf(reply, calls, FINISHED, [enough])).toBe("finished");
  expect(outcomeOf(reply, calls, FINISHED, [tooLittle])).not.toBe("finished");
});
