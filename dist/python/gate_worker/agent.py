"""Runs a project's Python agent: a function, or an object of a framework that has an adapter."""

from __future__ import annotations

import asyncio
import functools
import importlib
import inspect
import json
import os
import threading
from types import ModuleType
from typing import Any

from .channel import Channel, current_attempt
from .errors import user_files
from .importing import cache_only_installed_code, import_file
from .plain import plain

# An adapter by the package and name of a class that the agent is an instance of. Nothing is imported to find it.
ADAPTERS = {
    ("google.adk", "App"): "adk",
    ("google.adk", "BaseAgent"): "adk",
    ("google.adk", "Workflow"): "adk",
    ("langgraph", "Pregel"): "langgraph",
    ("langgraph", "StateGraph"): "langgraph",
    ("agents", "Agent"): "openai_agents",
    ("pydantic_ai", "AbstractAgent"): "pydantic_ai",
    ("pydantic_ai", "Agent"): "pydantic_ai",
}
REPLY_SPELLINGS = {"tool_calls": "toolCalls", "finish_reason": "finishReason"}
USUAL_NAMES = ("root_agent", "agent", "graph")
WHAT_WORKS = "a function, or an agent of ADK, LangChain, LangGraph, OpenAI Agents or Pydantic AI"


def adapter_name(value: object) -> str | None:
    kinds = [(f"{kind.__module__}.", kind.__name__) for kind in type(value).__mro__]
    for (package, name), adapter in ADAPTERS.items():
        if any(module.startswith(f"{package}.") and kind == name for module, kind in kinds):
            return adapter
    return None


def likely_name(values: dict[str, Any], found: list[str]) -> str | None:
    """None where a guess could grade a part of the agent, such as a graph's node or its inner agent, for the whole."""
    usual = [key for key in USUAL_NAMES if key in found]
    if "root_agent" in usual:
        return "root_agent"
    if "app" in found and hasattr(values["app"], "root_agent"):
        return "app"
    if usual:
        return usual[0] if all(values[key] is values[usual[0]] for key in usual) else None
    callables = [key for key in USUAL_NAMES if callable(values.get(key))]
    return next(iter(callables), found[0] if len(found) == 1 else None)


def find_agent(module: ModuleType, name: str | None) -> Any:
    values = vars(module)
    found = [key for key, value in values.items() if adapter_name(value)]
    # A builder lacks the checkpointer and the breakpoints that its graph was compiled with.
    builders = [getattr(values[key], "builder", None) for key in found]
    found = [key for key in found if not any(values[key] is builder for builder in builders)]
    name = name or likely_name(values, found)
    if not name or not hasattr(module, name.split(".")[0]):
        choices = f", such as :{' or :'.join(found)}" if found else f". It can be {WHAT_WORKS}"
        missing = f"it defines no {name}. " if name else ""
        raise LookupError(f"{missing}End gate.agent.path in the agent's name{choices}")
    agent = functools.reduce(getattr, name.split("."), module)
    # ADK's own server prefers the App around an agent, which has its plugins.
    app = values.get("app")
    return app if adapter_name(app) == "adk" and getattr(app, "root_agent", None) is agent else agent


def session_id() -> str:
    return str(current_attempt.get()["id"])


class Host:
    """Its methods are the requests that the gate can make. Each but `load` runs on the event loop."""

    def __init__(self) -> None:
        self.sessions: dict[str, Any] = {}

    def load(self, file: str, name: str | None = None) -> None:
        user_files.add(file)
        self.agent = find_agent(import_file(file), name)
        adapter = adapter_name(self.agent)
        self.adapter = importlib.import_module(f"gate_worker.frameworks.{adapter}") if adapter else None
        if not adapter:
            try:
                inspect.signature(self.agent).bind({})
            except TypeError:
                kind = type(self.agent).__name__
                raise TypeError(f"the agent is a {kind}. It must be {WHAT_WORKS}. A function takes one dict") from None

    async def describe(self) -> object:
        return await self.adapter.describe(self.agent) if self.adapter else {"form": "function"}

    async def chat(self, **request: Any) -> object:
        is_async = inspect.iscoroutinefunction(self.agent)
        result = self.agent(request) if is_async else await asyncio.to_thread(self.agent, request)
        if inspect.isawaitable(result):
            result = await result
        if inspect.isgenerator(result) or inspect.isasyncgen(result):
            raise TypeError("the function yields. It must return its whole reply")
        if isinstance(result, dict):
            spellings = {key: camel for key, camel in REPLY_SPELLINGS.items() if camel not in result}
            result = {spellings.get(key, key): value for key, value in result.items()}
        # Any other object would be graded as its repr.
        is_data = result is None or isinstance(result, (str, dict, list, int, float))
        return {"result": result if is_data else [f"a {type(result).__name__}"], "state": request["state"]}

    async def open(self, **seed: Any) -> None:
        assert self.adapter
        self.sessions[session_id()] = self.adapter.Session(self.agent, session_id(), seed)

    async def send(self, **message: Any) -> object:
        return await self.sessions[session_id()].send(**message)

    async def artifact(self, name: str, version: int) -> object:
        return await self.sessions[session_id()].artifact(name, version)

    async def close(self) -> None:
        self.sessions.pop(session_id(), None)


def serve(exception_paths: list[str]) -> None:
    channel = Channel(exception_paths)
    host = Host()
    # The SDK would otherwise upload every conversation to OpenAI's dashboard.
    os.environ.setdefault("OPENAI_AGENTS_DISABLE_TRACING", "1")
    cache_only_installed_code()

    async def handle(request: dict[str, Any]) -> None:
        with channel.handling(request):
            value = await getattr(host, request["method"])(**request["params"])
            channel.answer(request, value=json.dumps(plain(value)))

    # The import comes before the loop starts, since a module may run a loop of its own as it loads.
    requests = iter(channel)
    first = next(requests)
    is_loaded = False
    with channel.handling(first):
        host.load(**first["params"])
        is_loaded = True
    if not is_loaded:
        return

    loop = asyncio.new_event_loop()
    # Frameworks run plain functions and tools on the loop's pool.
    loop.set_default_executor(channel.threads)
    running: set[asyncio.Task[None]] = set()

    def begin(request: dict[str, Any]) -> None:
        task = loop.create_task(handle(request))
        running.add(task)
        task.add_done_callback(running.discard)

    def read() -> None:
        for request in requests:
            loop.call_soon_threadsafe(begin, request)
        os._exit(0)

    begin({**first, "method": "describe", "params": {}})
    threading.Thread(target=read, daemon=True).start()
    asyncio.set_event_loop(loop)
    loop.run_forever()
