"""Watches every LangChain tool. `run` knows the call, and `_run` is the body, which comes after validation."""

from __future__ import annotations

import contextlib
import contextvars
import dataclasses
from typing import Any

from langchain_core.messages import ToolMessage
from langchain_core.runnables import Runnable
from langchain_core.tools import BaseTool
from langgraph.errors import GraphBubbleUp
from langgraph.pregel import Pregel

from ..finding import values_named_by
from ..tools import ToolCall, setting, tool_call
from .wrapping import wrap_method

# The modules of the to-do list, and of the tool that starts a subagent.
CONTROL_MODULES = ("langchain.agents.middleware.todo", "deepagents.middleware.subagents")
CAN_WATCH = hasattr(BaseTool, "_filter_injected_args")


@dataclasses.dataclass
class Call:
    tool: Any
    args: Any
    id: str | None
    has_begun: bool = False


current: contextvars.ContextVar[Call | None] = contextvars.ContextVar("call", default=None)


def function_of(tool: Any) -> Any:
    return getattr(tool, "func", None) or getattr(tool, "coroutine", None)


def graphs_in(tool: Any) -> list[Any]:
    """Those that the tool's function names. `as_tool` binds types to its graph."""
    values = [
        getattr(one, "bound", one) if isinstance(one, Runnable) else one for one in values_named_by(function_of(tool))
    ]
    return [value for value in values if isinstance(value, Pregel)]


def stays_live(tool: Any) -> bool:
    module = getattr(function_of(tool), "__module__", None)
    is_agent = module == "langchain_core.tools.convert" and bool(graphs_in(tool))
    # LangGraph's libraries for swarms and supervisors mark their handoffs so.
    return is_agent or module in CONTROL_MODULES or "__handoff_destination" in (tool.metadata or {})


def asking(tool: Any, given: Any, options: dict[str, Any]) -> contextlib.AbstractContextManager[None]:
    wrap_method(type(tool), "_run", around_body)
    wrap_method(type(tool), "_arun", around_async_body)
    args = tool._filter_injected_args(given) if isinstance(given, dict) else given
    return setting(current, Call(tool, args, options.get("tool_call_id")))


def around_run(run: Any, tool: Any, tool_input: Any, *args: Any, **options: Any) -> Any:
    with asking(tool, tool_input, options):
        return run(tool, tool_input, *args, **options)


async def around_async_run(run: Any, tool: Any, tool_input: Any, *args: Any, **options: Any) -> Any:
    with asking(tool, tool_input, options):
        return await run(tool, tool_input, *args, **options)


def begin(tool: Any) -> Call | None:
    """None for a body that is already watched, as when `_arun` calls `_run`."""
    asked = current.get()
    if not asked or asked.tool is not tool or asked.has_begun:
        return None
    asked.has_begun = True
    return asked


def watching(asked: Call) -> contextlib.AbstractContextManager[ToolCall]:
    return tool_call(asked.tool.name, asked.args, asked.id, stays_live=stays_live(asked.tool), pauses=(GraphBubbleUp,))


def noted(asked: Call, call: ToolCall, returned: Any) -> Any:
    has_artifact = asked.tool.response_format == "content_and_artifact" and isinstance(returned, tuple)
    result = returned[0] if has_artifact and returned else returned
    call.result = result.content if isinstance(result, ToolMessage) else result
    if isinstance(result, ToolMessage) and result.status == "error":
        call.error = str(result.text)
    return returned


def stubbed(asked: Call, call: ToolCall) -> Any:
    result = call.result
    if call.error is not None and asked.id:
        result = ToolMessage(call.error, tool_call_id=asked.id, name=asked.tool.name, status="error")
    elif call.error is not None:
        result = {"error": call.error}
    return (result, None) if asked.tool.response_format == "content_and_artifact" else result


def around_body(body: Any, tool: Any, /, *args: Any, **options: Any) -> Any:
    if not (asked := begin(tool)):
        return body(tool, *args, **options)
    with watching(asked) as call:
        return noted(asked, call, body(tool, *args, **options)) if call.is_live else stubbed(asked, call)


async def around_async_body(body: Any, tool: Any, /, *args: Any, **options: Any) -> Any:
    if not (asked := begin(tool)):
        return await body(tool, *args, **options)
    with watching(asked) as call:
        return noted(asked, call, await body(tool, *args, **options)) if call.is_live else stubbed(asked, call)


def watch_tools() -> None:
    wrap_method(BaseTool, "run", around_run)
    wrap_method(BaseTool, "arun", around_async_run)
