import * as fc from "fast-check";
import { expect, test } from "vitest";
import { replyFromEvents } from "../../src/agents/adk/events.ts";
import { valueAt } from "../../src/agents/paths.ts";
import { fillBody } from "../../src/agents/placeholders.ts";
import { finalResponse } from "../../src/model/events.ts";
import { toJson } from "../../src/model/json.ts";
import { clip } from "../../src/model/text.ts";
import { printable } from "../../src/runtime/log.ts";
import { maskData } from "../../src/runtime/mask-data.ts";
import { Secrets } from "../../src/runtime/secrets.ts";
import { readServerEvents } from "../../src/services/event-stream.ts";

fc.configureGlobal({ seed: 20_270_102, numRuns: 500 });

const piecesOf = (...pieces: string[]) =>
  fc
    .array(fc.oneof(fc.constantFrom(...pieces), fc.string({ unit: "grapheme", maxLength: 3 })))
    .map((all) => all.join(""));
const asStored = (value: unknown) => JSON.parse(JSON.stringify(value));
const json = fc.jsonValue().map(asStored);

const event = piecesOf("\n\n", "data: ", "event: error", "\r", "\u2028").map((text) => ({
  author: "bot",
  content: { parts: [{ text }] },
}));
const parseFrames = (stream: string) => readServerEvents(stream).frames.map(({ value }) => value);
const frameOf = (value: unknown) => `data: ${JSON.stringify(value)}\n\n`;

test("a stream gives back its frames, whatever its line ends, spacing and comments", async () => {
  const style = [
    fc.constantFrom("\n", "\r\n", "\r"),
    fc.constantFrom("", " "),
    fc.constantFrom("", ": ping", "id: 1", "event: message"),
  ] as const;
  await fc.assert(
    fc.property(fc.array(fc.oneof(json, event)), ...style, (frames, end, space, extra) => {
      const stream = frames.map((frame) => `${extra}${end}data:${space}${JSON.stringify(frame)}${end}${end}`).join("");
      // Large integers come back as bigints, so the two are compared as text.
      expect(toJson(parseFrames(stream))).toBe(JSON.stringify(frames));
    }),
  );
});

test("a stream that ends inside an event is an error", async () => {
  await fc.assert(
    fc.property(fc.array(event), event, fc.nat(), (whole, last, at) => {
      const frame = frameOf(last).trimEnd();
      const stream = whole.map(frameOf).join("") + frame.slice(0, 1 + (at % (frame.length - 1)));
      expect(() => parseFrames(stream)).toThrow("not a JSON event");
    }),
  );
});

test("a failure anywhere in a stream fails the turn", async () => {
  const failure = fc.constantFrom(
    frameOf({ error: "x" }),
    frameOf({ author: "bot", errorCode: "X" }),
    "event: error\n\n",
    "event:error\ndata: {}\n\n",
    "panic\n\n",
  );
  await fc.assert(
    fc.property(fc.array(event), failure, fc.array(event), (before, failed, after) => {
      const stream = [...before.map(frameOf), failed, ...after.map(frameOf)].join("");
      expect(() => replyFromEvents(parseFrames(stream))).toThrow("reported an error");
    }),
  );
});

test("any events give a reply or an error of ours, never a crash in the parser", async () => {
  const some = (fields: object) => fc.oneof(json, fc.record(fields, { requiredKeys: [] }));
  const part = some({ text: json, thought: json, functionCall: json, inlineData: json });
  const frame = fc.record(
    {
      author: fc.constant("bot"),
      content: some({ parts: fc.oneof(json, fc.array(part)), role: json }),
      actions: some({ stateDelta: json }),
      timestamp: json,
      partial: json,
      usageMetadata: some({ promptTokenCount: json, candidatesTokenCount: json, totalTokenCount: json }),
    },
    { requiredKeys: ["author"] },
  );
  await fc.assert(
    fc.property(fc.array(frame, { maxLength: 2 }), (frames) => {
      let usage = {};
      try {
        const reply = replyFromEvents(asStored(frames));
        finalResponse(reply.events);
        usage = reply.usage ?? {};
      } catch (error) {
        expect(error.message).toMatch(/^the agent/);
      }
      expect(Object.values(usage).filter((count) => !Number.isFinite(count))).toEqual([]);
    }),
    { numRuns: 3000 },
  );
});

test("no prompt changes the shape of a body, or is filled in again", async () => {
  await fc.assert(
    fc.property(piecesOf("{prompt}", "{state}", "{messages}", '"', "\\", "$&", "$1"), json, (prompt, fixed) => {
      const messages = [{ role: "user", content: prompt }];
      const template = {
        a: "{prompt}",
        b: ["<{prompt}|{session_id}>", "{messages}"],
        c: "{state}",
        d: "{toString}",
        fixed,
      };
      expect(fillBody(template, { prompt, messages, session_id: "s", state: { prompt } })).toEqual({
        a: prompt,
        b: [`<${prompt}|s>`, ...messages],
        c: { prompt },
        d: "{toString}",
        fixed,
      });
    }),
  );
});

test("a path finds what was put there, and nothing that is inherited", async () => {
  const step = fc.oneof(fc.nat(3), fc.stringMatching(/^[a-z_]{1,8}$/));
  await fc.assert(
    fc.property(fc.array(step, { minLength: 1 }), json, (steps, value) => {
      const body = steps.reduceRight(
        (inner, key) => (typeof key === "number" ? [...Array(key), inner] : { [key]: inner }),
        value,
      );
      expect(valueAt(body, steps.join("."))).toEqual(value);
      expect(valueAt(body, [...steps.slice(0, -1), "toString"].join("."))).toBeUndefined();
    }),
  );
});

test("a value that proves to be a secret is hidden in names too, whichever was learned first", () => {
  for (const order of [
    [false, true],
    [true, false],
  ]) {
    const secrets = new Secrets();
    for (const isCertain of order) secrets.add("shop-front-2027", { isCertain });
    expect(secrets.maskName("shop-front-2027")).toBe("***");
  }
});

function knowing(secret: string) {
  const secrets = new Secrets();
  secrets.add(secret);
  return secrets;
}

// Few letters, so that a secret often repeats its own start.
const secret = fc.oneof(fc.stringMatching(/^[A-Z][!-)+-~é]{7,40}7[A-Z]$/), fc.stringMatching(/^[AB]{8,40}$/));
const prose = fc.stringMatching(/^[a-z …\n]{0,20}$/);

const escapedBy = (escapeOne) => (text) => text.replace(/[^A-Za-z0-9]/g, (char) => escapeOne(char.charCodeAt(0)));
const ESCAPINGS = [
  String,
  encodeURIComponent,
  (text) => new URLSearchParams({ "": text }).toString().slice(1),
  // Python's quote() keeps a slash, and some encoders write hex in lower case.
  (text) => encodeURIComponent(text).replace(/%../g, (escaped) => (escaped === "%2F" ? "/" : escaped.toLowerCase())),
  (text) => JSON.stringify(text).slice(1, -1),
  escapedBy((code) => `\\u${code.toString(16).padStart(4, "0")}`),
  escapedBy((code) => `&#${code};`),
  (text) => `${text.slice(0, 3)}\x1b[31m${text.slice(3)}`,
];

test("a secret is hidden under one or two layers of escapes, and the text around it is kept", async () => {
  const escaping = fc.constantFrom(...ESCAPINGS);
  // A colour code goes between characters, never inside an escape.
  const outer = fc.constantFrom(...ESCAPINGS.slice(0, -1));
  await fc.assert(
    fc.property(secret, escaping, outer, prose, prose, (value, first, second, before, after) => {
      const [text, hidden] = [second(first(value)), "***"].map((middle) => `${before} ${middle} ${after}`);
      expect(maskData({ args: { list: [text, 1, null], [text]: { text } } }, knowing(value))).toEqual({
        args: { list: [hidden, 1, null], [hidden]: { text: hidden } },
      });
    }),
    { numRuns: 3000 },
  );
});

test("a secret cannot be decoded from base64 or hex that held it, wherever in the bytes it was", async () => {
  await fc.assert(
    fc.property(secret, prose, prose, fc.constantFrom("base64", "base64url", "hex"), (value, before, after, form) => {
      const encoded = Buffer.from(before + value + after).toString(form);
      const kept = knowing(value).mask(encoded).replaceAll("***", "");
      expect(encoded.length - kept.length).toBeGreaterThanOrEqual(value.length);
    }),
  );
});

test("a text that was shortened keeps at most five characters of a secret", async () => {
  await fc.assert(
    fc.property(secret, fc.nat(45), (value, length) => {
      expect(
        knowing(value)
          .mask(clip(value, length))
          .replace(/…|\*{3}/g, "").length,
      ).toBeLessThan(6);
    }),
  );
});

test("printed text holds no workflow command and no control character", async () => {
  await fc.assert(
    fc.property(
      piecesOf(":", "::", "#", "##[", "[", "\n", "\r", " ", "\t", "\x1b[0m", "\0", "\u0085", "\u200b"),
      (text) => {
        expect(printable(text).replaceAll("\u200b", "")).not.toMatch(/^\s*::|##\[|[^\P{Cc}\n\t]/mu);
      },
    ),
    { numRuns: 5000 },
  );
});
