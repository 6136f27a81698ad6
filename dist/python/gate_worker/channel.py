"""One JSON request a line in, and one answer a line out."""

from __future__ import annotations

import contextlib
import contextvars
import json
import os
import threading
from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any

from .errors import raw_exception
from .tagging import tag_requests

MARK = "agent-eval-gate:"

# The attempt that the running code works for.
current_attempt: contextvars.ContextVar[Any] = contextvars.ContextVar("attempt", default=None)


def attempt_id() -> str:
    return str(current_attempt.get()["id"])


class Threads(ThreadPoolExecutor):
    """Runs each function in its caller's context."""

    def submit(self, function: Any, /, *args: Any, **options: Any) -> Future[Any]:
        return super().submit(contextvars.copy_context().run, function, *args, **options)


class Channel:
    def __init__(self, exception_paths: list[str]) -> None:
        self._exception_paths = exception_paths
        # The protocol gets private copies of stdin and stdout, so that no print or input() can touch it.
        self._requests = os.fdopen(os.dup(0), encoding="utf-8")
        self._answers = os.fdopen(os.dup(1), "w", encoding="utf-8")
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
        os.dup2(2, 1)
        self._lock = threading.Lock()
        tag_requests(current_attempt.get)
        # So many that no call waits for another.
        self.threads = Threads(max_workers=1024)

    def __iter__(self) -> Iterator[dict[str, Any]]:
        return map(json.loads, self._requests)

    @contextlib.contextmanager
    def handling(self, request: dict[str, Any]) -> Iterator[None]:
        """Runs a block for the request's attempt. Whatever it raises is the answer, even `sys.exit()`."""
        current_attempt.set(request.get("attempt"))
        try:
            yield
        except BaseException as error:
            self.answer(request, error=raw_exception(error, self._exception_paths, set()))

    def answer(self, request: dict[str, Any], **outcome: object) -> None:
        line = json.dumps({"id": request["id"], **outcome})
        with self._lock:
            self._answers.write(f"\n{MARK}{line}\n")
            self._answers.flush()
