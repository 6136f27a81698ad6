import * as fc from "fast-check";
import { expect, test } from "vitest";
import { escapeMarkup, inert, preformatted, prose } from "../../src/report/markup.ts";
import { printable } from "../../src/runtime/log.ts";
import { renderMarkdown, tagsIn, textIn } from "./render.ts";

const SEEDED = { seed: 24, numRuns: 1000 };
const SYNTAX = [
  ..."\\`*_~[]()<>!#@&|:$-+=.;/\"' \t\na1é語😀",
  ...["```", "**", "__", "\n\n", "1. ", "- ", "> ", "---", "<b>", "</pre>", "</details>", "<!--", "&lt;", "&#64;"],
  ...["http://a.example", "www.a.example", "a@b.example", "![a](b)", "[^1]", "[x]", "::error::", "##[error]", "GH-1"],
];
const syntax = fc.string({ unit: fc.constantFrom(...SYNTAX), maxLength: 12 });
const codeUnit = fc.nat(0xffff).map((code) => String.fromCharCode(code));
const anyText = fc.string({ unit: fc.oneof(fc.constantFrom(...SYNTAX, "\r", "\0", "\x1b[1m", "\x85"), codeUnit) });
const COMMAND = /^\s*::|##\[/m;

const PLACES = {
  "a list item": (text) => `- ${text}`,
  "a heading": (text) => `## Title · ${text}`,
  "bold text": (text) => `- **${text}** after`,
  "a table cell": (text) => `| A | B |\n| --- | --- |\n| ${text} | last |`,
  "a quote": (text) => `> Title\n> - ${text}`,
};

test("characters that hide text or turn it round are spelt out, and those that a script or a flag needs are not", () => {
  expect(inert("re\u200bfund \u202eton")).toBe("re⟨U+200B⟩fund ⟨U+202E⟩ton");
  const needed = "ไทย\u200bดี 🏴\u{e0067}\u{e0062}\u{e0073}\u{e0063}\u{e0074}\u{e007f} می\u200cشود";
  expect(inert(needed)).toBe(needed);
});

test.for(Object.entries(PLACES))("in %s, inert text adds no element and reads as it was written", async ([, place]) => {
  const plain = renderMarkdown(place("PLAIN"));
  const property = fc.property(syntax, (text) => {
    fc.pre(text.trim() !== "");
    const html = renderMarkdown(place(inert(text)));
    expect(tagsIn(html).filter((tag) => tag !== "br")).toEqual(tagsIn(plain));
    const written = text.trim().replace(/\s*\n\s*/g, "\n");
    expect(textIn(html).replaceAll("\u200b", "")).toBe(textIn(plain).replace("PLAIN", () => written));
  });
  await fc.assert(property, SEEDED);
});

test("inert text is one line that mentions nobody and holds no command", async () => {
  const property = fc.property(anyText, (text) => {
    expect(inert(text)).not.toMatch(/[\r\n]|::|##\[/);
    expect(textIn(renderMarkdown(`Said: ${inert(text)}`))).not.toMatch(/[@#](?!\u200b)|\bGH-\d/);
  });
  await fc.assert(property, SEEDED);
});

test("ordinary text stays readable in the source", () => {
  for (const text of ["custom_response_quality 3.00 < 4.00", "tone 5.00 >= 4.00", "-2.00 (-6.30 to +2.30)"])
    expect(inert(text)).toBe(text);
});

test("a line with right-to-left letters has a direction of its own, and no other line has", () => {
  expect(prose("Hello *you*\nPayPal יחזיר את הכסף\nThe word שלום means peace")).toBe(
    'Hello &#42;you&#42;<br><span dir="rtl">PayPal יחזיר את הכסף</span><br><span dir="ltr">The word שלום means peace</span>',
  );
  expect(tagsIn(renderMarkdown(`Said: ${prose("שלום </span><b>")}`))).toEqual(["p", "span", "/span", "/p"]);
});

test("a preformatted block holds its text exactly, and ends where it should", async () => {
  const property = fc.property(syntax, (text) => {
    const html = renderMarkdown(`${preformatted(text)}\n\n**after**`);
    expect(tagsIn(html)).toEqual(["pre", "/pre", "p", "strong", "/strong", "/p"]);
    expect(textIn(html)).toBe(`${text}\nafter`);
    expect(preformatted(text)).not.toMatch(COMMAND);
  });
  await fc.assert(property, SEEDED);
});

test("escaped markup has only characters that XML allows, and loses no ordinary one", async () => {
  const XML_TEXT = /^(?:&#\d+;|(?![&<>"'])[\t\n\x20-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}])*$/u;
  await fc.assert(
    fc.property(anyText, (text) => XML_TEXT.test(escapeMarkup(text))),
    SEEDED,
  );
  await fc.assert(
    fc.property(syntax, (text) => textIn(escapeMarkup(text)) === text),
    SEEDED,
  );
  expect(escapeMarkup("\x1b[31mred\x1b[0m\r\nnext")).toBe("red\nnext");
});

test("no line of printable text is a runner's command", async () => {
  await fc.assert(
    fc.property(anyText, (text) => !COMMAND.test(printable(text))),
    SEEDED,
  );
});

test("a reply's lines keep their indentation", () => {
  expect(prose("if x:\n  y\n\tz")).toBe(`if x:<br>${"&nbsp;".repeat(2)}y<br>${"&nbsp;".repeat(4)}z`);
});
