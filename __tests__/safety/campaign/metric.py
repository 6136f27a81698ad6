"""A metric that fails as scenario.json says, and notes each reply that it really scored."""

import json
import os
import signal
import threading
import time

with open("scenario.json", encoding="utf-8") as source:
    CASES = json.load(source)["cases"]
lock = threading.Lock()


def note(file, line):
    """Appends a line and returns how many there were. Files outlive a worker that dies."""
    with lock, open(file, "a+", encoding="utf-8") as log:
        log.seek(0)
        before = len(log.readlines())
        log.write(f"{line}\n")
    return before


with open("pids", "a", encoding="utf-8") as pids:
    pids.write(f"{os.getpid()}\n")


def evaluate(instance):
    reply = instance["response"]["parts"][0]["text"]
    if not reply.startswith("answer "):
        return 5
    index = int(reply.split()[1])
    call = note(f"calls-{index}", reply)
    planned = CASES[index]["faults"].get("python")
    fault = planned["kind"] if planned and planned["from"] <= call < planned["until"] else None
    if fault == "limited":
        raise RuntimeError("429 RESOURCE_EXHAUSTED")
    if fault == "raises":
        raise KeyError("score")
    if fault == "hang":
        time.sleep(600)
    if fault == "exits":
        os._exit(0)
    if fault == "killed":
        os.kill(os.getpid(), getattr(signal, "SIGKILL", signal.SIGTERM))
    if fault == "prints":
        os.write(1, b'{"id": 1, "value": 5}\n::error::\xff')
    invalid = {"nan": float("nan"), "nothing": None, "prose": {"score": "five"}, "huge": "5" * 2**24}
    if fault in invalid:
        return invalid[fault]
    note("scored", reply)
    return CASES[index]["scores"]["python"]
