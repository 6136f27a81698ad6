"""The main thread runs the event loop, and leaves it for code that must have the thread to itself."""

from __future__ import annotations

import asyncio
import collections
import contextvars
import gc
import inspect
import sys
import threading
from collections.abc import Awaitable, Callable
from concurrent.futures import Executor, Future
from typing import Any

UsualLoop: Any = asyncio.ProactorEventLoop if sys.platform == "win32" else asyncio.SelectorEventLoop  # type: ignore[attr-defined,unused-ignore]


class SharedLoop(UsualLoop):  # type: ignore[misc]
    """Plain functions on any thread may run a coroutine on it, as `run_sync` does.

    A loop for each thread would not do: async clients are shared, and work only on the loop that they first met.
    """

    def run_until_complete(self, work: Awaitable[Any]) -> Any:
        async def wait() -> Any:
            return await work

        return asyncio.run_coroutine_threadsafe(wait(), self).result()

    async def shutdown_asyncgens(self) -> None:
        """Those that are open belong to other attempts."""

    def close(self) -> None:
        """It lasts as long as the worker."""


class FunctionThread(threading.local):
    # The loop that the user's plain function is to use, while this thread runs one.
    loop: Any = None


function_thread = FunctionThread()
usual_run = asyncio.run


def run_on_lasting_loop(main: Any, **options: Any) -> Any:
    """Takes the place of `asyncio.run`, whose new loop for each call would break the clients that calls share."""
    loop = function_thread.loop
    return loop.run_until_complete(main) if loop and not loop.is_closed() else usual_run(main, **options)


def is_usable(connection: Any) -> bool:
    try:
        connection.cursor().close()
    except sys.modules["sqlite3"].ProgrammingError:
        return False
    return True


class MainThread:
    def __init__(self, threads: Executor) -> None:
        self.threads = threads
        self.loop = SharedLoop()
        # Frameworks run plain tools on the loop's pool.
        self.loop.set_default_executor(threads)
        self.jobs: collections.deque[tuple[Callable[[], Any], Future[Any]]] = collections.deque()
        # Whether users' plain functions run here, and not side by side on other threads.
        self.runs_functions = False
        # The shared loop is stopped while they do.
        self.functions_loop = UsualLoop()
        asyncio.run = run_on_lasting_loop

    async def run(self, function: Callable[..., Any], *args: Any) -> Any:
        """No loop is running meanwhile, since a module may run one of its own as it loads."""
        context, outcome = contextvars.copy_context(), Future[Any]()
        self.jobs.append((lambda: context.run(function, *args), outcome))
        self.loop.stop()
        return await asyncio.wrap_future(outcome)

    async def call(self, function: Callable[..., Any], *args: Any) -> Any:
        """Calls a function of the user's, plain or async."""

        def with_loop(loop: Any) -> Any:
            asyncio.set_event_loop(loop)
            function_thread.loop = loop
            try:
                return function(*args)
            finally:
                function_thread.loop = None
                asyncio.set_event_loop(None)

        if inspect.iscoroutinefunction(function):
            return await function(*args)
        if self.runs_functions:
            result = await self.run(with_loop, self.functions_loop)
        else:
            result = await asyncio.to_thread(with_loop, self.loop)
        return await result if inspect.isawaitable(result) else result

    def holds_connection(self) -> bool:
        """Whether an SQLite connection is open that only this thread may use."""
        kind = getattr(sys.modules.get("sqlite3"), "Connection", None)
        found = [one for one in gc.get_objects() if issubclass(type(one), kind)] if kind else []
        return any(is_usable(one) and not self.threads.submit(is_usable, one).result() for one in found)

    def serve(self) -> None:
        while True:
            self.loop.run_forever()
            while self.jobs:
                job, outcome = self.jobs.popleft()
                try:
                    outcome.set_result(job())
                except BaseException as error:
                    outcome.set_exception(error)
