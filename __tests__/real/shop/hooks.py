import threading
from pathlib import Path

import shop


class Customer:
    """Nothing but the object itself could carry its lock."""

    def __init__(self, name):
        self.name = name
        self.lock = threading.Lock()


def before_attempt(attempt):
    with shop.connect() as db:
        db.executescript(Path("schema.sql").read_text())
    if "customer" in attempt.vars:
        return {"context": Customer(attempt.vars["customer"])}


def after_attempt(attempt):
    with shop.connect() as db:
        orders = dict(db.execute("SELECT number, status FROM orders"))
        return {"orders": orders, "payments": db.execute("SELECT count(*) FROM payments").fetchone()[0]}
