// Files that an agent's tools return as base64.
import { expect, test } from "vitest";
import { liftMedia } from "../../src/metrics/encoded-media.ts";

const png = (bytes) =>
  Buffer.concat([Buffer.from("89504e470d0a1a0a", "hex"), Buffer.alloc(bytes, 7)]).toString("base64");

test("a file of 10 MB is lifted", () => {
  expect(liftMedia(`See ${png(1e7)}`, new Map())).toBe("See [attached image/png]");
});

test.each([
  ["shortened", `${png(300).slice(0, 200)}...`],
  ["wrapped", png(300).replace(/.{76}/g, "$&\n")],
])("the start of a %s file is not attached", (_, text) => {
  const files = new Map();
  expect([liftMedia(text, files), files.size]).toEqual([text, 0]);
});
