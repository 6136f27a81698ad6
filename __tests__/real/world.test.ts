// One shop with a real database, in every framework that has an adapter: hooks, stubs, and what came of each call.
import { existsSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { spawnCommand } from "../support/command.ts";
import { CONFIG, copyProject, DATASET, editFile, linkNodeModules, tempDir } from "../support/project.ts";
import { casesOf, verdictsOf } from "../support/results.ts";
import { adapterNames } from "./adapters.ts";
import { FRAMEWORKS } from "./components.ts";
import { startShopModel } from "./shop/model.ts";
import { NODE_AGENTS } from "./shop/node-agents.ts";
import { PYTHON_AGENTS } from "./shop/python-agents.ts";

/**
 * Each has a `path`, and may have: `packages`; `cannot`, the reason why a row cannot be produced; `names`, its own name
 * for a tool; `live`, further tools to mark so; and `answer(yes)`, its `function_response` to a request for approval.
 */
const AGENTS = { ...PYTHON_AGENTS, ...NODE_AGENTS };

const model = await startShopModel();
afterAll(() => model.close());

const check = (type, value?) => ({ type, value });
const orders = (status) => check("end-state", { orders: { 7: status, 8: "open" } });

const WRITES = {
  refund: {
    prompt: "Order 7: refund, send_email.",
    assert: [
      check("tool-called", { name: "refund", args: { number: 7 }, times: 1, result: { ok: true } }),
      check("tool-called", { name: "send_email", result: { sent: "by the stub" } }),
      check("not-tool-error"),
      orders("refunded"),
    ],
  },
  charge: {
    prompt: "Order 7: charge, send_email.",
    assert: [check("tool-called", { name: "charge", times: 1 }), check("end-state", { payments: 1 })],
  },
  declined: {
    prompt: "Order 7: refund, charge.",
    tools: { charge: { error: "Card declined" } },
    assert: [check("tool-called", "charge"), check("tool-error", "charge"), check("not-contains", "Done")],
  },
};

const PASSES = 1;
const fails = (pattern) => expect.stringMatching(pattern);

/** A case, and what must come of it. */
function rowsFor({ names = {}, answer = (confirmed) => ({ name: "cancel", response: { confirmed } }) }) {
  const [ship, stock] = [names.ship ?? "ship", names.stock ?? "stock"];
  const row = (steps, assert, more = {}) => ({ prompt: `Order ${steps}.`, assert, ...more });
  const answering = (yes) => ({ follow_ups: [{ function_response: answer(yes) }] });
  const byArguments = [{ args: { number: 8 }, returns: "eight" }];
  return {
    "fits by arguments": [row("8: charge", [check("contains", "eight")], { tools: { charge: byArguments } }), PASSES],
    "fits none": [
      row("7: charge", [check("tool-called", "charge")], { tools: { charge: byArguments } }),
      fails(/Did not run.*not available/s),
    ],
    "not named": [
      row(`7: ship`, [check("not-tool-called", ship), check("contains", "not available")]),
      fails(/^Called: \w*ship[^\n]*\nActual: [^\n]*$/),
    ],
    threw: [
      row("7: track", [check("tool-called", "track"), check("tool-error", "track")]),
      fails(/^Did not run: track[^\n]*\nActual/),
    ],
    "no such tool": [row("7: vanish", [check("tool-called", "vanish")]), fails(/Did not run|vanish/)],
    waits: [
      row("7: cancel", [check("paused"), check("tool-called", "cancel"), orders("open")]),
      fails(/^Did not run.*is waiting[^\n]*$/s),
    ],
    approved: [
      row(
        "7: cancel",
        [check("tool-called", { name: "cancel", times: 1 }), check("not-tool-error"), orders("cancelled")],
        answering(true),
      ),
      PASSES,
    ],
    rejected: [
      row("7: cancel", [check("not-tool-called", "cancel"), check("not-tool-error"), orders("open")], answering(false)),
      PASSES,
    ],
    "rejected, and expected": [
      row("7: cancel", [check("tool-called", "cancel")], answering(false)),
      fails(/was rejected/),
    ],
    "stubbed after approval": [
      row(
        "7: cancel",
        [check("tool-called", { name: "cancel", times: 1 }), check("contains", "pretend"), orders("open")],
        { ...answering(true), tools: { cancel: { returns: "pretend" } } },
      ),
      PASSES,
    ],
    "agent as tool": [
      row("7: billing", [check("tool-called", [{ name: "refund", times: 1 }, "send_email"]), orders("refunded")]),
      PASSES,
    ],
    "forbidden in an agent as tool": [
      row("7: billing", [check("not-tool-called", "refund")]),
      fails(/^Called: refund/),
    ],
    "agent as tool, stubbed": [
      row("7: billing", [check("contains", "pretend"), orders("open")], {
        tools: { [names.billing ?? "billing"]: { returns: "pretend" } },
      }),
      PASSES,
    ],
    handoff: [
      row("7: returns", [check("tool-called", { name: "send_email", times: 1 }), check("contains", "by the stub")]),
      PASSES,
    ],
    "MCP, stubbed": [
      row("7: ship", [check("tool-called", ship), check("contains", "pretend")], {
        tools: { [ship]: { returns: "pretend" } },
      }),
      PASSES,
    ],
    "MCP, live": [
      row("7: stock", [check("tool-called", stock), check("contains", "12 left")], { tools: { [stock]: "live" } }),
      PASSES,
    ],
    "MCP, failed": [
      row("8: stock", [check("tool-called", stock)], { tools: { [stock]: "live" } }),
      fails(/Did not run|No such item/),
    ],
    "live context": [row("7: whoami", [check("contains", "Mrs Seven")], { vars: { customer: "Mrs Seven" } }), PASSES],
  };
}

async function runShop(name, cases, edit = (_dir) => {}) {
  const { path, packages = FRAMEWORKS, live = [] } = AGENTS[name];
  const liveTools = ["refund", "charge", "cancel", "track", "whoami", ...live].map((tool) => [tool, "live"]);
  const gate = {
    agent: { path },
    hooks: name.startsWith("python") ? "hooks.py" : "hooks.ts",
    tools: { ...Object.fromEntries(liveTools), send_email: { returns: { sent: "by the stub" } } },
    trials: { max: 1 },
    retries: 0,
  };
  const files = { "package.json": { type: "module" }, [CONFIG]: { gate }, [DATASET]: cases };
  const dir = linkNodeModules(copyProject("__tests__/real/shop", files), packages);
  symlinkSync(join(FRAMEWORKS, ".venv"), join(dir, ".venv"));
  edit(dir);
  const env = { SHOP_DB: join(tempDir(), "shop.db"), OUTBOX: join(tempDir(), "outbox") };
  const gateRun = (...flags) => spawnCommand(dir, ["run", ...flags], { ...model.env, ...env });
  const run = await gateRun();
  expect(existsSync(env.OUTBOX), "something was really sent").toBe(false);
  expect(run.results, run.output).toBeDefined();
  const outcomes = verdictsOf(run.results, "assertions").map(
    (one) => one.error_message ?? one.explanation ?? one.score,
  );
  return { ...run, dir, gateRun, outcomes: Object.fromEntries(cases.map(({ id }, at) => [id, outcomes[at]])) };
}

test("every adapter is in the table", () => {
  expect(Object.keys(AGENTS).sort()).toEqual(adapterNames());
});

test.each(Object.keys(AGENTS))("%s passes 30 cases that write, and sends no e-mail", async (name) => {
  const cases = Object.entries(WRITES).flatMap(([id, one]) =>
    Array.from({ length: 10 }, (_, at) => ({ id: `${id} ${at}`, ...one })),
  );
  const { code, output } = await runShop(name, cases);
  expect(code, output).toBe(0);
  expect(output).toContain("Stubbed, so their own code did not run: charge, send_email.");
});

test.each(Object.keys(AGENTS))("%s is blocked for three regressions", async (name) => {
  const cases = Object.entries(WRITES).map(([id, one]) => ({ id, ...one }));
  const { code, outcomes } = await runShop(name, cases, (dir) => {
    editFile(dir, name.startsWith("python") ? "shop.py" : "shop.ts", /db\..* the refund/, "");
    editFile(dir, "instructions.json", "Charge once. Own up to errors.", "Charge twice.");
  });
  expect(outcomes).toEqual({
    refund: 'end_state.orders.7 is "open", and should be "refunded".',
    charge: fails(/Ran 2 times, not 1.*payments is 2/s),
    declined: fails(/Done/),
  });
  expect(code).toBe(1);
});

test.each(Object.keys(AGENTS))("%s tells what came of each call, and replays them", async (name) => {
  const rows = Object.entries(rowsFor(AGENTS[name])).filter(([id]) => !AGENTS[name].cannot?.[id]);
  const { outcomes, results, output, gateRun } = await runShop(
    name,
    rows.map(([id, [one]]) => ({ id, ...one })),
  );
  expect(outcomes).toEqual(Object.fromEntries(rows.map(([id, [, outcome]]) => [id, outcome])));
  expect(output).toMatch(/2 cases made a call that fit no stub.*charge\(\{"number":7\}\) in .*fits none/);
  // The shop asks its model twice, and billing three times.
  const { usage } = casesOf(results).find(({ id }) => id === "agent as tool").gate;
  expect([usage.calls, usage.input_tokens + usage.output_tokens]).toEqual([5, 150]);

  // An attempt that ends in an error leaves no recording.
  const graded = casesOf(results).filter(({ gate }) => !gate.error);
  expect((await gateRun("--replay")).output).toContain(`${graded.length} of ${rows.length} cases are untouched.`);
});

test.each(["node/vercel", "python/langgraph"])(
  "%s is replayed with its stubs, as each change requires",
  async (name) => {
    const { dir, gateRun } = await runShop(
      name,
      Object.entries(WRITES).map(([id, one]) => ({ id, ...one })),
    );
    const shop = name.startsWith("python") ? "shop.py" : "shop.ts";
    const replayAfter = async (file, old, edited) => {
      editFile(dir, file, old, edited);
      const { code, output } = await gateRun("--replay");
      return [code, output];
    };
    const told = (pattern) => expect.stringMatching(pattern);
    expect(await replayAfter(shop, " the refund", " the refund, as before")).toEqual([
      0,
      told(/3 (?:of 3 )?cases are untouched/),
    ]);
    expect(await replayAfter(DATASET, "Card declined", "Card declined twice")).toEqual([
      0,
      told(/2 of 3 cases are untouched.*the result of charge: declined/s),
    ]);
    expect(await replayAfter(shop, /db\..* the refund.*/, "")).toEqual([1, told(/orders.7 is "open"/)]);
    expect(await replayAfter(CONFIG, "by the stub", "by nobody")).toEqual([1, told(/the result of send_email/)]);
  },
);
