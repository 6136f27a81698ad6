"""The shop's tools, for every Python framework."""

import json
import os
import sqlite3
from contextlib import closing
from pathlib import Path

INSTRUCTIONS = json.loads(Path("instructions.json").read_text())
MCP_SERVER = {"command": "node", "args": ["mcp-server.ts", os.environ["OUTBOX"]]}


def connect():
    return closing(sqlite3.connect(os.environ["SHOP_DB"]))


def refund(number: int) -> dict:
    """Refunds an order."""
    with connect() as db:
        db.execute("UPDATE orders SET status = 'refunded' WHERE number = ?", [number])
        db.commit()  # the refund
    return {"ok": True}


def charge(number: int) -> dict:
    """Charges the card."""
    with connect() as db:
        db.execute("INSERT INTO payments VALUES (?)", [number])
        db.commit()
    return {"ok": True}


def cancel(number: int) -> dict:
    """Cancels an order, once the user has approved."""
    with connect() as db:
        db.execute("UPDATE orders SET status = 'cancelled' WHERE number = ?", [number])
        db.commit()
    return {"ok": True}


def send_email(number: int) -> dict:
    """Writes to the customer."""
    with open(os.environ["OUTBOX"], "a") as outbox:
        outbox.write(f"e-mail about {number}\n")
    return {"sent": "really"}


def track(number: int) -> dict:
    """Asks the carrier."""
    raise RuntimeError("The carrier is down")
