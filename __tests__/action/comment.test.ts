import { expect, test } from "vitest";
import { ACTIONS_BOT, FORBIDDEN, mergeGroupEvent, pullRequestEvent } from "../support/github.ts";
import { CONFIG, editFile } from "../support/project.ts";
import { endOf, messagesOf, startSuite } from "./suite.ts";

const PULL = pullRequestEvent();
const headlineOf = ({ body }) => /^## \S+ (\w+)/m.exec(body)?.[1];

test("one comment among 150 follows the verdict, and a person who copies it is left alone", async () => {
  await using suite = await startSuite({ spawned: true });
  const { github } = suite;
  for (let i = 0; i < 120; i++) github.addComment(`Remark ${i}`);
  suite.breakAgent();
  const first = await suite.run({}, PULL);
  const ours = github.comments.at(-1);
  expect(ours.body).toContain(first.summary);
  expect(ours.body).toContain("Commit ccccccc.");

  const copy = ours.body;
  github.comments[0].body = copy;
  for (let i = 0; i < 29; i++) github.addComment(`> ${copy}`);
  await suite.run({}, PULL);
  expect(headlineOf(ours)).toBe("FAIL");
  suite.mendAgent();
  await suite.run({}, PULL);
  expect(headlineOf(ours)).toBe("PASS");
  expect(github.comments).toHaveLength(150);
  expect(github.comments[0].body).toBe(copy);
});

test("each leg of a matrix has its own comment, which a new secret or bar does not change", async () => {
  await using suite = await startSuite();
  await suite.run({ env: "MODEL=small\nSHOP_TOKEN=first-secret-value" }, PULL);
  await suite.run({ env: "MODEL=large" }, PULL);
  await suite.run({ name: "Billing" }, PULL);
  await suite.run({ env: "SHOP_TOKEN=second-secret-value\nMODEL=small", "fail-under": "tone=6" }, PULL);
  expect(suite.github.comments.map(headlineOf)).toEqual(["FAIL", "PASS", "PASS"]);
  expect(suite.github.comments[2].body).toContain("PASS · Billing\n");
});

test("an older run or attempt never overwrites a newer one", async () => {
  await using suite = await startSuite();
  const after = async (GITHUB_RUN_ID, GITHUB_RUN_ATTEMPT) => {
    await suite.run({}, PULL, { GITHUB_RUN_ID, GITHUB_RUN_ATTEMPT });
    return suite.github.comments.map(headlineOf);
  };
  expect(await after("100", "2")).toEqual(["PASS"]);
  suite.breakAgent();
  expect(await after("99", "3")).toEqual(["PASS"]);
  expect(await after("100", "1")).toEqual(["PASS"]);
  expect(await after("100", "3")).toEqual(["FAIL"]);
});

test("of two comments made by runs that ended together, one is kept", async () => {
  await using suite = await startSuite();
  await suite.run({}, PULL);
  suite.github.addComment(suite.github.comments[0].body, ACTIONS_BOT);
  suite.breakAgent();
  await suite.run({}, PULL);
  expect(suite.github.comments.map(headlineOf)).toEqual(["FAIL"]);
});

test.each([
  ["a person", { login: "maintainer", type: "User" }],
  ["an app", { login: "eval-app[bot]", type: "Bot" }],
])("the token of %s finds its own comment again", async (_, user) => {
  await using suite = await startSuite();
  suite.github.user = user;
  suite.github.script = ({ path }) =>
    path === "/graphql" ? { json: { data: { viewer: { login: "eval-app" } } } } : undefined;
  await suite.run({}, PULL);
  suite.breakAgent();
  await suite.run({}, PULL);
  expect(suite.github.comments.map(headlineOf)).toEqual(["FAIL"]);
});

test("a green comment does not outlast a bad input or a bad config", async () => {
  await using suite = await startSuite();
  await suite.run({ env: "MODEL=small" }, PULL);
  await suite.run({ env: "MODEL=small", qps: "fast" }, PULL);
  expect(suite.github.comments.map(({ body }) => body)).toEqual([expect.stringMatching(/ERROR.*qps must be/s)]);
  editFile(suite.dir, CONFIG, "tone: 4", "tone: four");
  await suite.run({ env: "MODEL=small" }, PULL);
  expect(suite.github.comments.map(({ body }) => body)).toEqual([expect.stringMatching(/ERROR.*must be a number/s)]);
});

test.each([
  ["GET", "pass", 0],
  ["GET", "fail", 1],
  ["POST", "pass", 0],
  ["POST", "fail", 1],
])("a 403 on %s is one warning, and a %s stays one", async (refused, result, code) => {
  await using suite = await startSuite();
  if (result === "fail") suite.breakAgent();
  suite.github.script = ({ method }) => (method === refused ? FORBIDDEN : undefined);
  const run = await suite.run({}, PULL);
  expect(endOf(run)).toEqual([code, result]);
  expect(messagesOf(run, "warning")).toEqual([expect.stringContaining("`pull-requests: write`")]);
  expect(run.summary).toContain(result.toUpperCase());
});

test.each([
  ["a rate limit", { status: 403, json: { message: "API rate limit exceeded" } }],
  ["a cut connection", { end: "cut" }],
  ["a page that is not JSON", { body: "<html>" }],
])("%s is one warning that does not blame the permission", async (_, reply) => {
  await using suite = await startSuite();
  suite.github.script = ({ method }) => (method === "GET" ? reply : { status: 502 });
  const run = await suite.run({}, PULL);
  expect(endOf(run)).toEqual([0, "pass"]);
  expect(messagesOf(run, "warning")).toEqual([expect.stringMatching(/^Could not post(?!.*pull-requests)/)]);
});

test("GitHub is not called with comment: false, on a push or in the merge queue", async () => {
  await using suite = await startSuite();
  const runs = [await suite.run({ comment: "false" }, PULL), await suite.run(), await suite.run({}, mergeGroupEvent())];
  expect(runs.map(({ code }) => code)).toEqual([0, 0, 0]);
  expect(suite.github.requests).toEqual([]);
});
