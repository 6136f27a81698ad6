// The shop's tools, for every TypeScript framework.
import { appendFileSync, readFileSync } from "node:fs";
import { DatabaseSync } from "node:sqlite";

export const INSTRUCTIONS = JSON.parse(readFileSync("instructions.json", "utf8"));
export const MCP_SERVER = { command: process.execPath, args: ["mcp-server.ts", process.env.OUTBOX] };

export function inDatabase(work) {
  const db = new DatabaseSync(process.env.SHOP_DB);
  try {
    db.exec("BEGIN");
    return work(db);
  } finally {
    db.close();
  }
}

const refund = async ({ number }) =>
  inDatabase((db) => {
    db.prepare("UPDATE orders SET status = 'refunded' WHERE number = ?").run(number);
    db.exec("COMMIT"); // the refund
    return { ok: true };
  });

const charge = async ({ number }) =>
  inDatabase((db) => {
    db.prepare("INSERT INTO payments VALUES (?)").run(number);
    db.exec("COMMIT");
    return { ok: true };
  });

/** It needs the user's approval. */
const cancel = async ({ number }) =>
  inDatabase((db) => {
    db.prepare("UPDATE orders SET status = 'cancelled' WHERE number = ?").run(number);
    db.exec("COMMIT");
    return { ok: true };
  });

async function send_email({ number }) {
  appendFileSync(process.env.OUTBOX, `e-mail about ${number}\n`);
  return { sent: "really" };
}

async function track() {
  throw new Error("The carrier is down");
}

export const TOOLS = { refund, charge, cancel, send_email, track };
