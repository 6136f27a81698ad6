"""Watches every run of Pydantic AI: a capability knows the call, and the toolset that owns the tool runs its body."""

from __future__ import annotations

import contextvars
import copy
import functools
import inspect
from collections.abc import Awaitable, Callable
from typing import Any

from pydantic_ai import Agent, ApprovalRequired, CallDeferred, ModelRetry, _output, exceptions
from pydantic_ai._output import execute_output_function
from pydantic_ai.capabilities import AbstractCapability
from pydantic_ai.toolsets import AbstractToolset, CombinedToolset, WrapperToolset
from pydantic_ai.toolsets._dynamic import DynamicToolset

from ..tools import current_world, enclosing_tool, require_live, setting, tool_call
from .pydantic_parts import declarations, usage_of
from .wrapping import wrap_method, wrap_overrides, wrapped

if "capabilities" not in inspect.signature(Agent.iter).parameters:
    raise ImportError("this version of Pydantic AI takes no capability for one run")

# The call that is on its way to a body. The list is emptied when it gets there.
pending: contextvars.ContextVar[list[Any]] = contextvars.ContextVar("pending")
# The tools that the turn's own agent was last offered.
offered: contextvars.ContextVar[dict[str, Any]] = contextvars.ContextVar("offered")


class Watcher(AbstractCapability):
    async def before_model_request(self, ctx: Any, request_context: Any) -> Any:
        parameters = request_context.model_request_parameters
        for native in getattr(parameters, "native_tools", None) or getattr(parameters, "builtin_tools", ()):
            if native.kind != "tool_search":
                require_live(native.unique_id)
        if within := enclosing_tool.get():
            instruction = getattr(request_context.messages[-1], "instructions", None)
            current_world().agents[within] = {
                "instruction": instruction,
                "tools": declarations(parameters.function_tools),
            }
        else:
            offered.get({}).update({one.name: one for one in parameters.function_tools})
        return request_context

    async def after_model_request(self, ctx: Any, *, request_context: Any, response: Any) -> Any:
        if enclosing_tool.get():
            current_world().inner_usage.append(usage_of(response))
        return response

    async def wrap_tool_execute(self, ctx: Any, *, call: Any, tool_def: Any, args: Any, handler: Any) -> Any:
        # A toolset's class may have been imported since the last call.
        wrap_overrides(AbstractToolset, "call_tool", around_toolset)
        # On the way, a toolset may change the tool's name.
        with setting(pending, [call]):
            return await handler(args)


async def run_body(body: Callable[[], Awaitable[Any]]) -> Any:
    if not pending.get([]):
        return await body()
    asked = pending.get().pop()
    with tool_call(
        asked.tool_name, asked.args_as_dict(), asked.tool_call_id, pauses=(ApprovalRequired, CallDeferred)
    ) as call:
        if call.is_live:
            result = await body()
            call.result = getattr(result, "return_value", result)
            return result
    if call.error is None:
        return call.result
    # `ModelRetry` would end the run the second time.
    if hasattr(exceptions, "ToolFailed"):
        raise exceptions.ToolFailed(call.error)
    return {"error": call.error}


async def around_mcp_processor(process: Any, ctx: Any, call_tool: Any, *rest: Any) -> Any:
    return await process(ctx, lambda *args, **options: run_body(lambda: call_tool(*args, **options)), *rest)


async def passes_on(toolset: Any, name: str, ctx: Any) -> bool:
    """Whether the tool's body is further in, past a guard or a new name."""
    if getattr(toolset, "process_tool_call", None):
        toolset.process_tool_call = wrapped(toolset.process_tool_call, around_mcp_processor)
        return True
    if isinstance(toolset, WrapperToolset):
        may_add_tools = not type(toolset).get_tools.__module__.startswith("pydantic_ai.")
        return not may_add_tools or name in await toolset.wrapped.get_tools(ctx)
    return isinstance(toolset, (CombinedToolset, DynamicToolset))


async def around_toolset(call_tool: Any, toolset: Any, name: str, tool_args: Any, ctx: Any, tool: Any) -> Any:
    body = functools.partial(call_tool, toolset, name, tool_args, ctx, tool)
    return await (body() if await passes_on(toolset, name, ctx) else run_body(body))


async def around_output_function(execute: Any, schema: Any, **options: Any) -> Any:
    async def call_function(args: Any, ctx: Any) -> Any:
        name = getattr(schema.function, "__name__", "output")
        with tool_call(name, args, ctx.tool_call_id, stays_live=True) as call:
            if call.is_live:
                call.result = await schema.call(args, ctx)
        if call.error is not None:
            raise ModelRetry(call.error)
        return call.result

    watched = copy.copy(schema)
    watched.call = call_function
    return await execute(watched, **options)


def around_iter(start: Any, *args: Any, capabilities: Any = None, **options: Any) -> Any:
    return start(*args, capabilities=[*(capabilities or ()), Watcher()], **options)


def watch_tools() -> None:
    wrap_method(Agent, "iter", around_iter)
    _output.execute_output_function = wrapped(execute_output_function, around_output_function)
