"""Watches the OpenAI Agents SDK where any run asks an agent for its tools, which it does before each model call."""

from __future__ import annotations

import contextlib
import contextvars
import functools
import inspect
import json
from collections.abc import AsyncIterator
from typing import Any

from agents import Agent
from agents.function_schema import function_schema

from ..finding import values_named_by
from ..holding import Held
from ..tools import ToolCall, current_world, enclosing_tool, require_live, setting, tool_call
from . import Json, tool
from .wrapping import wrap_method, wrap_overrides, wrapped

# These only lead to other tools.
CONTROL_TOOLS = ("ToolSearchTool", "ProgrammaticToolCallingTool")

# The tools that each agent of this turn was last given, by its name.
offered: contextvars.ContextVar[dict[str, list[Any]]] = contextvars.ContextVar("offered")
# For each run inside a tool, by the id of its `Usage`: that object, and the models that added to it.
inner_runs: contextvars.ContextVar[dict[int, tuple[Any, list[object]]]] = contextvars.ContextVar("inner_runs")
mcp_call: contextvars.ContextVar[ToolCall | None] = contextvars.ContextVar("mcp_call", default=None)
connections: dict[int, Held] = {}


def model_of(agent: Any) -> object:
    return getattr(agent.model, "model", agent.model)


def setup_of(agent: Any, instruction: object = None) -> Json:
    given = offered.get({}).get(agent.name)
    tools = [
        tool(one.name, getattr(one, "description", None), getattr(one, "params_json_schema", None))
        for one in (agent.tools if given is None else given)
    ]
    # A server that has not been asked may have any tool.
    unknown: list[Json] = [{}] if given is None and agent.mcp_servers else []
    instruction = instruction or agent.instructions
    return {"instruction": instruction if isinstance(instruction, str) else None, "tools": [*tools, *unknown]}


def agents_under(agent: Any, found: dict[str, Any]) -> dict[str, Any]:
    """The agent, and those that it could hand over to or run inside a tool."""
    if isinstance(agent, Agent) and agent.name not in found:
        found[agent.name] = agent
        for one in agent.handoffs:
            agents_under(one._agent_ref() if getattr(one, "_agent_ref", None) else one, found)
        for one in agent.tools:
            for value in [getattr(one, "_agent_instance", None), *values_named_by(getattr(one, "__wrapped__", None))]:
                agents_under(value, found)
    return found


@contextlib.asynccontextmanager
async def connected(server: Any) -> AsyncIterator[None]:
    await server.connect()
    try:
        yield
    finally:
        await server.cleanup()


async def connect(server: Any) -> None:
    """Once for the process, unless the application has done it."""
    if id(server) not in connections and getattr(server, "session", None) is None:
        connections[id(server)] = Held(connected(server))
    if held := connections.get(id(server)):
        try:
            await held.value()
        except Exception:
            connections.pop(id(server), None)
            raise


async def around_mcp_call(call_tool: Any, *args: Any, **options: Any) -> Any:
    """The SDK gives the model a server's error as it does any result."""
    result = await call_tool(*args, **options)
    if call := mcp_call.get():
        has_failed = getattr(result, "isError", None) or getattr(result, "is_error", None)
        call.error = (
            (" ".join(getattr(part, "text", "") for part in result.content) or "failed") if has_failed else None
        )
    return result


def check_arguments(one: Any, arguments: str) -> None:
    """As `function_tool` does just before it calls its function."""
    if function := getattr(one, "__wrapped__", None):
        schema = function_schema(function, one.name, use_docstring_info=False, strict_json_schema=False)
        schema.params_pydantic_model(**json.loads(arguments or "{}"))


async def around_body(one: Any, is_mcp: bool, body: Any, context: Any, arguments: str) -> Any:
    args: Any = arguments
    with contextlib.suppress(ValueError):
        args = json.loads(arguments or "{}")
    name, id = getattr(context, "tool_name", one.name), getattr(context, "tool_call_id", None)
    validate = functools.partial(check_arguments, one, arguments)
    with tool_call(name, args, id, stays_live=getattr(one, "_is_agent_tool", False), validate=validate) as call:
        if not call.is_live:
            return call.result if call.error is None else call.error
        with setting(mcp_call, call if is_mcp else None):
            result = body(context, arguments)
            call.result = await result if inspect.isawaitable(result) else result
        return call.result


def watch(one: Any, is_mcp: bool) -> None:
    if hasattr(one, "on_invoke_tool"):
        # Where the SDK turns a tool's exception into a sentence, we go inside that, to see the exception.
        is_handled = hasattr(one.on_invoke_tool, "_invoke_tool_impl")
        owner, name = (one.on_invoke_tool, "_invoke_tool_impl") if is_handled else (one, "on_invoke_tool")
        setattr(owner, name, wrapped(getattr(owner, name), functools.partial(around_body, one, is_mcp)))
    elif type(one).__name__ not in CONTROL_TOOLS:
        require_live(one.name)


async def around_listing(get_all_tools: Any, agent: Any, run_context: Any) -> Any:
    for server in agent.mcp_servers:
        wrap_method(type(server), "call_tool", around_mcp_call)
        await connect(server)
    tools = offered.get({})[agent.name] = await get_all_tools(agent, run_context)
    own = {one.name for one in agent.tools}
    for one in tools:
        watch(one, is_mcp=one.name not in own)
    if enclosing_tool.get():
        current_world().agents[agent.name] = setup_of(agent)
        inner_runs.get({}).setdefault(id(run_context.usage), (run_context.usage, []))[1].append(model_of(agent))
    return tools


def watch_tools() -> None:
    wrap_overrides(Agent, "get_all_tools", around_listing)
