import { expect, test } from "vitest";
import { readDatasets } from "../../src/datasets/dataset.ts";
import { contentOf, wordingOf } from "../../src/model/case-hashes.ts";
import { Problems } from "../../src/model/problems.ts";
import { DATASETS } from "./identity-cases.ts";

/** Each case's key, content and wording, as commit fe04622 computed them. Stored histories pair by these. */
const RELEASED = {
  "a.json": [
    "a40728eb22ff4007b2d0d4bac0e61baa c5629983016affbfe511634573bc7421 56ebfdeba985b005cba44fc2853f1080",
    "266aa5886067fbbc1a3a39fe432fc5bb c5629983016affbfe511634573bc7421 56ebfdeba985b005cba44fc2853f1080",
    "c50b14872da3f9a810f9afee334a7982 393fdf959949edda15b5a99ddebb2ee8 e79031d4892fb38b36f98451e8090bdf",
    "cf2ffa99e5d2ce96ab81f4c8a8fb9478 1bf3e99174131acb42dbb7e615231954 016c283ba84c86d9501d9a7ae1a64d13",
    "d5d8835513b2f0a9f28c6babe25ed4ea a464a9f2bb1e716f0eb1c453b5cf3309 56ebfdeba985b005cba44fc2853f1080",
    "a40728eb22ff4007b2d0d4bac0e61baa 2e27d9b26c2cdab9547d8f1472a9634a 56ebfdeba985b005cba44fc2853f1080",
    "a40728eb22ff4007b2d0d4bac0e61baa 29681e728999c2b9e501d915320962df 56ebfdeba985b005cba44fc2853f1080",
    "a40728eb22ff4007b2d0d4bac0e61baa 7c14750890202952b53a41e53c9d772f d871f25d0da859df3ea130533ff7ba6f",
  ],
  "a.yaml": [
    "82c4f652a2eaf8aaa4bcb2f37f7342e0 a9a4335620cb2eec3af3231d1945223c 8aee92d86975d4fbae23034d2753ed1c",
    "4c52bd6e3f744b933b32a0811bc16182 c09b6baefe0a1357630193f1bc63d001 56ebfdeba985b005cba44fc2853f1080",
    "aad399ab4495fdb3c0f2b4a8b2691633 16842befc71f0c3ce98a46b4004a181c 194f88b78da39647c97a59555d438174",
  ],
  "a.csv": [
    "ac8d8342bbb2362d13f0a559a3621bb4 c18cef5822ffdda37da1d952ff7eda1e d871f25d0da859df3ea130533ff7ba6f",
    "7f5218f5f446896eae476190b7b7bb1d 357f5336b1c69218e66010d7eaa33b94 2918a6bff0d4e91e79fb943077265a61",
  ],
  "promptfoo.csv": [
    "de5f2cbf4c10a0d146f2a671aac363e8 e83e2aa8ed3ad7bc644f300ca61dd292 56ebfdeba985b005cba44fc2853f1080",
  ],
  "a.evalset.json": [
    "8c8656c5d114d7f8b2a412d2d5fd03ac f398fcebcb34e48c91123f8d3b7aee54 56ebfdeba985b005cba44fc2853f1080",
  ],
};

test.for(Object.keys(DATASETS))("the cases of %s keep their identity", async (file) => {
  const problems = new Problems();
  const { cases } = await readDatasets([file], problems, {}, Buffer.from(DATASETS[file]));
  expect(problems.errors).toEqual([]);
  expect(cases.map((one) => [one.key, contentOf(one), wordingOf(one)].join(" "))).toEqual(RELEASED[file]);
});
