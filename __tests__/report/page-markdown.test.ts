import * as fc from "fast-check";
import { expect, test } from "vitest";
import { directionOf } from "../../src/report/direction.ts";
import { markdownTree } from "../../src/report/html/browser/markdown.ts";

const textOf = (piece) => (typeof piece === "string" ? piece : piece.children.map(textOf).join(""));
const outline = (piece) =>
  typeof piece === "string" ? piece : `<${piece.tag}>${piece.children.map(outline).join("")}</>`;
const piecesIn = (piece) => (typeof piece === "string" ? [] : [piece, ...piece.children.flatMap(piecesIn)]);

test.each([
  "3~5天，7~10天",
  "~~20~~ 15",
  "2*3*4",
  "2**3**4 and x**2 + y**2",
  "(a+b)**(c)**(d) and a[0]**n + b[1]**(m)",
  "a[i][j](https://example.com)",
  "- - - - - - - - - x",
  "__init__.py",
  "[Note]: refunded",
  "[^1]: refunded",
  "Card ****1234****",
  "rm *tmp* src/**/a lib/**/b **/c d/**",
  "C:\\Users\\_me\\*.txt \\\\server",
  "&lt; &copy; &#65;",
  "<!-- hidden --> <b>bold</b> <a@b.example>",
  "> 5 days\n>>> 1 + 1",
  "# of items: 3",
  "Total\n=====",
  "def f():\n    return 1",
  "    indented\n      more",
  "don`t, and it`s",
  "~~~ hello ~~~",
  "handlers[0](event) [file](a.txt) ![alt](https://example.com/a.png)",
  '[help](https://example.com "the title")',
  "| a | b |\n| - | - |\n| `x|y` | z |",
  "\ufeffHello",
])("%j is shown as it was written", (source) => {
  expect(textOf(markdownTree(source))).toBe(source);
});

test.each([
  ["**Now**, 这是**重要**的 `a*b`", "<p><strong>Now</>, 这是<strong>重要</>的 <code>a*b</></>"],
  ["## Costs ##", "<h5> Costs ##</>"],
  ["1. a\n1. b\n7. c", "<ol><li><span>1. </><p>a</></><li><span>1. </><p>b</></><li><span>7. </><p>c</></></>"],
  ["- old\n+ new", "<ul><li><p>old</></></><ul><li><span>+ </><p>new</></></>"],
  ["* a\n  * [x] b", "<ul><li><p>a</><ul><li><p>[x] b</></></></></>"],
  ["- Run:\n  ```sh\n  a\n    b\n  ```", "<ul><li><p>Run:</><small>sh</><pre>a\n  b\n</></></>"],
  ["- Run:\n      ```\n      a\n        b\n      ```", "<ul><li><p>Run:</><pre>a\n  b\n</></></>"],
  ["```refund 500\r\na\r\n```\r\nDone", "<small>refund 500</><pre>a\r\n</><p>Done</>"],
  ["[**help**](https://example.com/a)", "<p><a><strong>help</> (https://example.com/a)</></>"],
  ["a|b\n-|-\n1|2", "<table><tr><th>a</><th>b</></><tr><td>1</><td>2</></></>"],
])("%j is rendered", (source, expected) => {
  expect(outline(markdownTree(source))).toBe(`<div>${expected}</>`);
});

const BITS = [
  "a",
  "B",
  "天",
  "2",
  " ",
  " ",
  "    ",
  "\t",
  "\n",
  "\n",
  "\n\n",
  "\r\n",
  "**",
  "```",
  "- ",
  "* ",
  "1. ",
  "## ",
].concat(
  [..."*_~`#>+-=|[]()!<\\&:."],
  "&amp;",
  "[a]: ",
  "](https://e.example/x)",
  "](javascript:x)",
  "\n|-|-|\n",
  "\u200b",
);

test("each character is shown, in order, unless an element that stands for it is there", async () => {
  const STANDS_FOR = { strong: "*", code: "`", pre: "`", h5: "#", li: "-*", a: "[]", table: "|-:" };
  const property = fc.property(fc.array(fc.constantFrom(...BITS), { maxLength: 30, size: "max" }), (bits) => {
    const [source, tree] = [bits.join(""), markdownTree(bits.join(""))];
    const marks = piecesIn(tree).flatMap(({ tag }) => [...(STANDS_FOR[tag] ?? "")]);
    const kept = (text) => [...text].filter((char) => /\S/.test(char) && !marks.includes(char)).join("");
    expect(kept(textOf(tree))).toBe(kept(source));
    for (const { href } of piecesIn(tree).filter(({ tag }) => tag === "a")) expect(href).toMatch(/^https:/);
  });
  await fc.assert(property, { seed: 21, numRuns: 600 });
});

test("any lines in a fence, under a list item or not, keep every character and space", async () => {
  const line = fc
    .array(fc.constantFrom(...BITS.filter((bit) => !/[\n`]/.test(bit))))
    .map((bits) => `${bits.join("")}x`);
  const property = fc.property(fc.array(line, { minLength: 1 }), fc.nat(8), (lines, indent) => {
    const fenced = ["```", ...lines, "```"].map((text) => " ".repeat(indent) + text);
    const pre = piecesIn(markdownTree(["- Run:", ...fenced].join("\n"))).find(({ tag }) => tag === "pre");
    expect(textOf(pre)).toBe(`${lines.join("\n")}\n`);
  });
  await fc.assert(property, { seed: 21, numRuns: 200 });
});

test.each([
  ["راجع https://example.com/help/returns/policy?lang=ar للمزيد", "rtl"],
  ["https://example.com/a/b/c هنا", "rtl"],
  ["اكتب إلى support@example.com أو افتح src/main/app.py", "rtl"],
  ["PayPal יחזיר", "rtl"],
  ["阿拉伯语的“你好”是 مرحبا", "ltr"],
  ["مرحبا 的意思是你好", "ltr"],
  ["是 نعم", "ltr"],
  ["مرحبا means hello", "ltr"],
  ["123", "ltr"],
])("%s runs %s", (text, direction) => {
  expect(directionOf(text)).toBe(direction);
});
