"""Functions that make an agent: those that take nothing, and those that LangGraph's server gives a config."""

from __future__ import annotations

import contextlib
import functools
import inspect
import json
from collections.abc import AsyncIterator
from pathlib import Path
from typing import Any

from .main_thread import MainThread


def is_in_manifest(file: Path, name: str | None) -> bool:
    for folder in file.parents:
        with contextlib.suppress(OSError, ValueError):
            for graph in json.loads((folder / "langgraph.json").read_text("utf-8")).get("graphs", {}).values():
                path, _, listed = (graph if isinstance(graph, str) else graph.get("path", "")).rpartition(":")
                if listed == name and (folder / path).resolve() == file.resolve():
                    return True
    return False


def is_factory(function: Any, file: str, name: str | None) -> bool:
    """Any other function with a parameter is the agent itself, and is given a request."""
    if not inspect.isroutine(function) and not isinstance(function, functools.partial):
        return False
    parameters = inspect.signature(function).parameters.values()
    takes_config = any("RunnableConfig" in str(one.annotation) for one in list(parameters)[:1])
    return not parameters or takes_config or is_in_manifest(Path(file), name or getattr(function, "__name__", None))


def graph_config(id: str, context: Any) -> dict[str, Any]:
    """The server also gives a run's context as `configurable`, where older graphs look for it."""
    return {"configurable": {**(context if isinstance(context, dict) else {}), "thread_id": id}}


@contextlib.asynccontextmanager
async def made_by(factory: Any, main: MainThread, config: dict[str, Any]) -> AsyncIterator[Any]:
    made = await main.call(factory, *([config] if inspect.signature(factory).parameters else []))
    async with contextlib.AsyncExitStack() as stack:
        # An agent of Pydantic AI is a context manager too, and gives itself.
        if isinstance(made, contextlib.AbstractAsyncContextManager):
            made = await stack.enter_async_context(made)
        elif isinstance(made, contextlib.AbstractContextManager):
            made = stack.enter_context(made)
        yield made
