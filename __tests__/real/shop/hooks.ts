import { readFileSync } from "node:fs";
import { inDatabase } from "./shop.ts";

export function beforeAttempt({ vars }) {
  inDatabase((db) => db.exec(`${readFileSync("schema.sql", "utf8")} COMMIT`));
  // Nothing but the object itself could carry a function.
  return vars.customer && { context: { name: () => vars.customer } };
}

export const afterAttempt = () =>
  inDatabase((db) => ({
    orders: Object.fromEntries(
      db
        .prepare("SELECT * FROM orders")
        .all()
        .map(({ number, status }) => [number, status]),
    ),
    payments: db.prepare("SELECT count(*) AS n FROM payments").get().n,
  }));
