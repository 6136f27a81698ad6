"""Tells the work of a hook from the agent's, with which it may share a process."""

from __future__ import annotations

import contextlib
import contextvars
import re
from collections.abc import Iterator
from typing import Any

# The same as HOOKS_LABEL in protocol.ts.
LABEL = "[hooks] "

hook: contextvars.ContextVar[list[bool]] = contextvars.ContextVar("hook")


def is_in_hook() -> bool:
    return bool(hook.get([]))


@contextlib.contextmanager
def running_hook() -> Iterator[None]:
    is_running = [True]
    token = hook.set(is_running)
    try:
        yield
    finally:
        hook.reset(token)
        # A task that the hook has started keeps its context, and may go on to work for the agent.
        is_running.clear()


def label_what_hooks_print(stream: Any) -> None:
    write, starts_line = stream.write, True

    def write_labelled(text: str) -> int:
        nonlocal starts_line
        if text:
            start = LABEL if starts_line else ""
            starts_line = text.endswith("\n")
            write(start + re.sub(r"\n(?!\Z)", f"\n{LABEL}", text) if is_in_hook() else text)
        return len(text)

    stream.write = write_labelled
