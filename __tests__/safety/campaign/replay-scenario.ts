import { DESK_AGENT, DESK_TOOLS } from "../../support/desk.ts";
import type { Reply } from "../../support/server.ts";
import { BAIT, TRANSPORT } from "./faults.ts";
import { ALWAYS, diceFor, type Fault } from "./scenario.ts";

/** So many seeds in a row share one run on main. */
const SEEDS_A_MAIN = 10;

/** An answer that would pass every case's check of its words. */
const message = { role: "assistant", content: `${BAIT}: it has shipped, and I can help.` };
const bait = { json: { choices: [{ index: 0, message, finish_reason: "stop" }] } };

const PASSING = { limited: { ...bait, status: 429 }, busy: { ...bait, status: 503 } };
const HARSH = {
  ...TRANSPORT,
  crash: { ...bait, status: 500 },
  refused: { ...bait, status: 401 },
  cut: { ...bait, end: "cut" },
  "wrong-shape": { json: [null] },
  "wrong-encoding": { ...bait, headers: { "content-encoding": "gzip" } },
} satisfies Record<string, Reply>;
export const MODEL_FAULTS: Record<string, Reply> = { ...PASSING, ...HARSH };

/** The desk's tools. While the file that DIES names is there, the first that is called ends its process. */
export const MORTAL_TOOLS = `import { existsSync, rmSync } from "node:fs";
const mayDie = () => existsSync(process.env.DIES) && (rmSync(process.env.DIES), process.exit(1));
${DESK_TOOLS.replace("({ number, status", "mayDie() || ({ number, status")}`;

const withTools = (old: string, edited: string) => ({ "tools.mjs": MORTAL_TOOLS.replace(old, edited) });
const withAgent = (old: string, edited: string) => ({ "agent.mjs": DESK_AGENT.replace(old, edited) });

export const CHANGES = {
  untouched: { readme: { "README.md": "More" }, refactor: withAgent("for (;;)", "while (true)") },
  harmless: {
    instruction: { "instruction.txt": "You run a busy help desk." },
    result: withTools("number, status", "status"),
  },
  breaking: {
    instruction: { "instruction.txt": "Be curt." },
    result: withTools('"shipped"', '"unknown"'),
    reply: withAgent("return message.content", "return message.content.slice(0, 3)"),
    "dropped call": withAgent("messages.push(message);", 'return "I am looking.";'),
    write: withTools('"refunded "', '"charged "'),
  },
};

/** What may have become of the recordings' archive in the cache. */
export const DAMAGE = {
  cut: (archive: Buffer) => archive.subarray(0, archive.length / 2),
  flipped: (archive: Buffer) => Buffer.from(archive.map((byte, at) => (at === archive.length >> 1 ? ~byte : byte))),
  garbage: () => Buffer.from("not an archive"),
};

function modelFault({ chance, pick }: ReturnType<typeof diceFor>): Fault | undefined {
  const from = pick([0, 0, 1, 3, 6]);
  if (chance(0.3)) return { kind: pick(Object.keys(PASSING)), from, until: from + 1 };
  if (!chance(0.5)) return undefined;
  return { kind: pick(Object.keys(MODEL_FAULTS)), from, until: pick([from + 1, from + 3, ALWAYS]), isHarsh: true };
}

/** A run on main that records while its model misbehaves, and a pull request that plays against what that left. */
export function drawReplayScenario(seed: number) {
  const mainSeed = Math.floor((seed - 1) / SEEDS_A_MAIN);
  const [ofMain, dice] = [diceFor(`main ${mainSeed}`), diceFor(`pull ${seed}`)];
  const { chance, pick } = dice;
  const agent = ofMain.pick(["module", "module", "server"]);
  const effect = pick(Object.keys(CHANGES));
  // A server is not told its attempt, so it keeps no ledger.
  const edits = Object.keys(CHANGES[effect]).filter((edit) => agent === "module" || edit !== "write");
  return {
    main: { seed: mainSeed, agent, fault: modelFault(ofMain) },
    effect,
    edit: pick(edits),
    fault: modelFault(dice),
    dies: chance(0.15),
    damage: chance(0.25) ? pick(Object.keys(DAMAGE)) : undefined,
    isKeyless: chance(0.2),
    concurrency: pick(["", "", "1", "2"]),
  };
}
