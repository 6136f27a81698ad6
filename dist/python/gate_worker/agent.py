"""Runs a project's Python agent, its hooks, or both. An agent is a function, or an object that has an adapter."""

from __future__ import annotations

import asyncio
import importlib
import inspect
import json
import os
import threading
from typing import Any

from .channel import Channel, attempt_id
from .errors import user_files
from .factories import graph_config, is_factory, made_by
from .finding import WHAT_WORKS, adapter_name, find_agent
from .holding import Held
from .hooks import Hooks
from .importing import cache_only_installed_code, import_file
from .in_hook import running_hook
from .main_thread import MainThread
from .plain import plain
from .tools import World, worlds

REPLY_SPELLINGS = {"tool_calls": "toolCalls", "finish_reason": "finishReason"}


class Host:
    """Its async methods are the requests that the gate can make."""

    def __init__(self, main: MainThread) -> None:
        self.main = main
        self.hooks = Hooks(main)
        self.sessions: dict[str, Any] = {}
        # A function that makes a graph for each attempt, as LangGraph's server does for each run.
        self.factory: Any = None
        # What a factory has made, by its attempt.
        self.made: dict[str, Held] = {}

    async def ping(self) -> None:
        """An answer shows that nothing blocks the worker."""

    async def load(self, file: str, name: str | None = None, isAlone: bool = False) -> object:
        user_files.add(file)
        self.agent = find_agent(await self.main.run(import_file, file), name)
        if is_factory(self.agent, file, name):
            await self.use_factory(self.agent)
        adapter = adapter_name(self.agent)
        if adapter:
            self.adapter = importlib.import_module(f"gate_worker.frameworks.{adapter}")
            return await self.adapter.describe(self.agent)
        try:
            inspect.signature(self.agent).bind({})
        except TypeError:
            kind = type(self.agent).__name__
            raise TypeError(f"the agent is a {kind}. It must be {WHAT_WORKS}. A function takes one dict") from None
        return {"form": "function", "takesContext": True, **self.choose_thread([self.agent], isAlone)}

    async def make(self, factory: Any, id: str, context: Any = None) -> Any:
        self.made[id] = Held(made_by(factory, self.main, graph_config(id, context)))
        return await self.made[id].value()

    async def use_factory(self, factory: Any) -> None:
        self.agent = await self.make(factory, "load")
        if not adapter_name(self.agent):
            kind = type(self.agent).__name__
            raise TypeError(f"the function made a {kind}, which is no framework's agent. A function takes one dict")
        if adapter_name(self.agent) == "langgraph":
            self.factory = factory
            await self.made.pop("load").release()

    def choose_thread(self, functions: list[Any], is_alone: bool) -> dict[str, bool]:
        if not all(map(inspect.iscoroutinefunction, functions)):
            self.main.runs_functions |= is_alone or self.main.holds_connection()
        return {"oneAtATime": self.main.runs_functions}

    async def load_hooks(self, file: str, isAlone: bool) -> object:
        with running_hook():
            names = await self.main.run(self.hooks.load, file)
        return {"names": names, **self.choose_thread([getattr(self.hooks.module, name) for name in names], isAlone)}

    async def hook(self, name: str, **params: Any) -> object:
        with running_hook():
            return await getattr(self.hooks, name)(**params)

    async def chat(self, **request: Any) -> object:
        if (context := self.hooks.context()) is not None:
            request["context"] = context
        result = await self.main.call(self.agent, request)
        if inspect.isgenerator(result) or inspect.isasyncgen(result):
            raise TypeError("the function yields. It must return its whole reply")
        if isinstance(result, dict):
            spellings = {key: camel for key, camel in REPLY_SPELLINGS.items() if camel not in result}
            result = {spellings.get(key, key): value for key, value in result.items()}
        # Any other object would be graded as its repr.
        is_data = result is None or isinstance(result, (str, dict, list, int, float))
        return {"result": result if is_data else [f"a {type(result).__name__}"], "state": request["state"]}

    async def open(self, stubs: Any = None, context: Any = None, **seed: Any) -> None:
        worlds[attempt_id()] = World(stubs)
        seed["context"] = context if self.hooks.context() is None else self.hooks.context()
        agent = await self.make(self.factory, attempt_id(), seed["context"]) if self.factory else self.agent
        self.sessions[attempt_id()] = self.adapter.Session(agent, attempt_id(), seed)

    async def send(self, **message: Any) -> object:
        world = worlds[attempt_id()]
        try:
            turn = await self.sessions[attempt_id()].send(**message)
        finally:
            if world.fault:
                raise world.fault
        return {"turn": turn, **world.take()}

    async def tools_so_far(self) -> object:
        return worlds[attempt_id()].take()

    async def artifact(self, name: str, version: int) -> object:
        return await self.sessions[attempt_id()].artifact(name, version)

    async def close(self) -> None:
        self.sessions.pop(attempt_id(), None)
        worlds.pop(attempt_id(), None)
        if made := self.made.pop(attempt_id(), None):
            await made.release()


def serve(exception_paths: list[str]) -> None:
    channel = Channel(exception_paths)
    main = MainThread(channel.threads)
    host = Host(main)
    # The SDK would otherwise upload every conversation to OpenAI's dashboard.
    os.environ.setdefault("OPENAI_AGENTS_DISABLE_TRACING", "1")
    cache_only_installed_code()

    async def handle(request: dict[str, Any]) -> None:
        with channel.handling(request):
            value = await getattr(host, request["method"])(**request["params"])
            channel.answer(request, value=json.dumps(plain(value)))

    running: set[asyncio.Task[None]] = set()

    def begin(request: dict[str, Any]) -> None:
        task = main.loop.create_task(handle(request))
        running.add(task)
        task.add_done_callback(running.discard)

    def read() -> None:
        for request in channel:
            main.loop.call_soon_threadsafe(begin, request)
        os._exit(0)

    threading.Thread(target=read, daemon=True).start()
    main.serve()
