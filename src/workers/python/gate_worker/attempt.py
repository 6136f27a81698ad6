"""The attempt that the running code works for."""

from __future__ import annotations

import contextvars
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any

current_attempt: contextvars.ContextVar[dict[str, Any] | None] = contextvars.ContextVar("attempt", default=None)


class Threads(ThreadPoolExecutor):
    """Runs each function in its caller's context, and has threads enough that no case waits for another."""

    def __init__(self) -> None:
        super().__init__(max_workers=1024)

    def submit(self, function: Any, /, *args: Any, **options: Any) -> Future[Any]:
        return super().submit(contextvars.copy_context().run, function, *args, **options)
