// Which attempt a server's model call belongs to.
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { tieCall } from "../../src/tap/reading/tie.ts";
import {
  asks,
  CHAT,
  callTo,
  chatCall,
  PROMPT,
  realCalls,
  requestTo,
  says,
  system,
  told,
  user,
} from "./reading-calls.ts";

const attempt = (said, ...answers) => ({ said: [said].flat(), calls: answers.map((answer) => chatCall([], answer)) });
const placeOf = (request, open) => open.indexOf(tieCall(request, open));
const NONE = -1;
const [ID, OTHER_ID] = ["call_Xq81LmZr04tPa", "call_b7Yw20KdUe55n"];
const [SHORT, LONG] = ["Where is order 7", "Where is order 7? Cancel it."];

test.each(await realCalls())("%s: both calls go to the attempt that said the prompt", (_, [first, second]) => {
  expect(placeOf(first.request, [attempt("Hello!"), attempt(PROMPT)])).toBe(1);
  expect(placeOf(second.request, [attempt("Hello!"), { said: [PROMPT], calls: [first] }])).toBe(1);
});

test.each([
  ["the only attempt", [user("Anything")], [attempt(SHORT)], 0],
  ["no attempt", [user(SHORT)], [], NONE],
  ["a message that nobody said", [user("Anything")], [attempt(SHORT), attempt(LONG)], NONE],
  ["the shorter prompt", [user(SHORT)], [attempt(LONG), attempt(SHORT)], 1],
  ["the longer prompt", [user(LONG)], [attempt(LONG), attempt(SHORT)], 0],
  ["the longer one in a template", [user(`Q: ${LONG}\nA:`)], [attempt(SHORT), attempt(LONG)], 1],
  ["the shorter one in a template", [user(`Answer ${SHORT} now`)], [attempt(SHORT), attempt(LONG)], 0],
  ["another number", [user(`Q: ${SHORT}7`)], [attempt(SHORT), attempt("Hello!")], NONE],
  ["a template that holds two prompts", [user(`FAQ: ${LONG}\nQ: ${PROMPT}`)], [attempt(PROMPT), attempt(LONG)], NONE],
  ["an exact message beside a passage", [user(PROMPT), user(`FAQ: ${LONG}`)], [attempt(PROMPT), attempt(LONG)], 0],
  [
    "a prompt written as JSON",
    [user('{"q": "Caf\\u00e9 \\"Zed\\"\\nis where?"}')],
    [attempt(SHORT), attempt('Café "Zed"\nis where?')],
    1,
  ],
  [
    "a script with no spaces",
    [user("请回答我的订单在哪里请帮我查一下谢谢")],
    [attempt(SHORT), attempt("我的订单在哪里请帮我查一下")],
    1,
  ],
  ["a short prompt that is set apart", [user("Question: Hi\nBe brief.")], [attempt(SHORT), attempt("Hi")], 1],
  ["a short prompt by chance", [user("Say yes or no.")], [attempt(SHORT), attempt("yes")], NONE],
  ["the instruction alone", [system(SHORT), user("Go")], [attempt(SHORT), attempt(PROMPT)], NONE],
  ["an example in the instruction", [system(SHORT), user(PROMPT)], [attempt(SHORT), attempt(PROMPT)], 1],
  [
    "history that is another's prompt",
    [user(SHORT), says("Here"), user(`Q: ${PROMPT}`)],
    [attempt(SHORT), attempt(PROMPT)],
    1,
  ],
  [
    "such history, and a prompt that was rewritten",
    [user(SHORT), says("Here"), user("1042")],
    [attempt(SHORT, says("Lost")), attempt(PROMPT)],
    NONE,
  ],
  [
    "a framework's own message after an answer",
    [user(SHORT), says("Lost"), user("Try again")],
    [attempt(SHORT, says("Lost")), attempt(PROMPT)],
    0,
  ],
  [
    "the same follow-up",
    [user(PROMPT), says("Sure?"), user("Yes")],
    [attempt([SHORT, "Yes"]), attempt([PROMPT, "Yes"])],
    1,
  ],
  [
    "a follow-up that is a prompt with seeded history",
    [user(PROMPT), says("Seeded"), user("Yes")],
    [attempt("Yes"), attempt([PROMPT, "Yes"], says("Sure?"))],
    NONE,
  ],
  ["two trials of a case", [user(SHORT)], [attempt(SHORT), attempt(SHORT, says("Here"))], NONE],
  [
    "two trials, and a call's id",
    [user(SHORT), asks(ID, "look"), told(ID, "")],
    [attempt(SHORT), attempt(SHORT, asks(ID, "look"))],
    1,
  ],
  [
    "two trials, and an id that any call may have",
    [user(SHORT), asks("call_0", "look"), told("call_0", "")],
    [attempt(SHORT), attempt(SHORT, asks("call_0", "look"))],
    NONE,
  ],
  [
    "two trials that were answered differently",
    [user(SHORT), says("B"), user("Why?")],
    [attempt([SHORT, "Why?"], says("A")), attempt([SHORT, "Why?"], says("B"))],
    1,
  ],
  [
    "two trials that were given one recording",
    [user(SHORT), asks(ID, "look")],
    [attempt(SHORT, asks(ID, "look")), attempt(SHORT, asks(ID, "look"))],
    NONE,
  ],
  [
    "one's id with another's message",
    [asks(ID, "look"), user(PROMPT)],
    [attempt(SHORT, asks(ID, "look")), attempt(PROMPT, asks(OTHER_ID, "look"))],
    NONE,
  ],
  [
    "a sub-agent's task",
    [user("Refund 7")],
    [attempt(PROMPT), attempt(SHORT, asks(ID, "billing", { request: "Refund 7" }))],
    1,
  ],
  [
    "a task that is another's prompt",
    [user(PROMPT)],
    [attempt(PROMPT), attempt(SHORT, asks(ID, "billing", { request: PROMPT }))],
    NONE,
  ],
  [
    "a draft that is reviewed",
    [user("Review this: It left us on Monday.")],
    [attempt(PROMPT), attempt(SHORT, says("It left us on Monday."))],
    1,
  ],
])("%s", (_, messages, open, place) => {
  expect(placeOf(requestTo(CHAT, { messages }), open)).toBe(place);
});

test("a request that goes on from a stored response, and a text to embed", () => {
  const first = callTo("/v1/responses", { input: SHORT }, { id: "resp_0123456789ab", output: [] });
  const open = [attempt(SHORT), { said: [SHORT], calls: [first] }, attempt(PROMPT)];
  expect(placeOf(requestTo("/v1/responses", { previous_response_id: "resp_0123456789ab", input: [] }), open)).toBe(1);
  expect(placeOf(requestTo("/v1/embeddings", { input: [PROMPT] }), open)).toBe(2);
});

test("among 256 prompts that hold one another, a call is never another attempt's", () => {
  const prompts = fc
    .array(fc.constantFrom("refund", "order 7", "order 77", "please"), { minLength: 1, maxLength: 6 })
    .map((words) => words.join(" "));
  const templates = fc.constantFrom(
    (text) => text,
    (text) => `Question: ${text}\nAnswer:`,
    (text) => JSON.stringify({ text }),
  );
  fc.assert(
    fc.property(
      fc.array(prompts, { minLength: 256, maxLength: 256 }),
      fc.nat(255),
      templates,
      (said, own, template) => {
        const place = placeOf(
          requestTo(CHAT, { messages: [user(template(said[own]))] }),
          said.map((one) => attempt(one)),
        );
        expect(place).toBe(said.filter((one) => one === said[own]).length === 1 ? own : NONE);
      },
    ),
    { seed: 23 },
  );
});
