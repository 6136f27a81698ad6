"""Watches ADK's tools, and the model calls made inside them, in every runner of the process."""

from __future__ import annotations

import contextvars
import dataclasses
from collections.abc import Awaitable, Callable
from typing import Any

from google.adk.agents import BaseAgent
from google.adk.plugins.plugin_manager import PluginManager
from google.adk.tools.agent_tool import AgentTool
from google.adk.tools.base_authenticated_tool import BaseAuthenticatedTool
from google.adk.tools.base_tool import BaseTool
from google.adk.tools.function_tool import FunctionTool

from ..tools import current_world, enclosing_tool, require_live, setting, tool_call
from . import Json, as_error, usage
from .wrapping import wrap_method, wrap_overrides

# ADK's own tools that steer the run, or read what it has been given.
CONTROL_TOOLS = {
    *("transfer_to_agent", "exit_loop", "finish_task", "set_model_response", "get_user_choice", "adk_request_input"),
    *("load_artifacts", "load_memory", "list_skills", "load_skill", "unload_skill", "load_skill_resource"),
}
MACHINE_TOOLS = {"ExecuteBashTool", "ComputerUseTool"}
if not (hasattr(FunctionTool, "_invoke_callable") and hasattr(BaseAuthenticatedTool, "_run_async_impl")):
    raise ImportError("this version of ADK runs its tools' bodies elsewhere")


@dataclasses.dataclass
class Turn:
    # The ids of the calls that were on their way to a tool.
    asked: set[str] = dataclasses.field(default_factory=set)
    # The usage of each model call inside a tool, with its invocation and its agent.
    inner: list[tuple[tuple[str, str], Json]] = dataclasses.field(default_factory=list)

    def add_to(self, events: list[Json]) -> None:
        world = current_world()
        # The events of an agent that ran as a node are among the turn's own, with their tokens.
        counted = {(event.get("invocationId"), event.get("author")) for event in events if "usageMetadata" in event}
        world.inner_usage.extend(used for source, used in self.inner if source not in counted)
        for part in (part for event in events for part in event.get("content", {}).get("parts", [])):
            result = part.get("functionResponse", {})
            # A callback answered in the tool's place.
            if result and result.get("id") in self.asked and not world.has_run(result["id"], None):
                result["response"] = as_error(result.get("response"))


@dataclasses.dataclass
class Call:
    tool: Any
    args: Json
    context: Any
    id: str | None
    has_begun: bool = False


turn: contextvars.ContextVar[Turn] = contextvars.ContextVar("turn")
current: contextvars.ContextVar[Call | None] = contextvars.ContextVar("call", default=None)


def is_adks(code: Any) -> bool:
    return str(getattr(code, "__module__", "")).startswith("google.adk.")


def stays_live(tool: Any) -> bool:
    is_agent = isinstance(tool, AgentTool) or isinstance(getattr(tool, "node", None), BaseAgent)
    return is_agent or (tool.name in CONTROL_TOOLS and is_adks(getattr(tool, "func", type(tool))))


async def run_body(tool: Any, body: Callable[[], Awaitable[Any]]) -> Any:
    asked = current.get()
    if not asked or asked.tool is not tool or asked.has_begun:
        return await body()
    asked.has_begun = True
    with tool_call(tool.name, asked.args, asked.id, stays_live=stays_live(tool)) as call:
        if call.is_live:
            call.result = await body()
    return call.result if call.error is None else {"error": call.error}


async def around_run(run: Any, tool: Any, *, args: Json, tool_context: Any) -> Any:
    outer = current.get()
    is_passed_on = outer is not None and outer.context is tool_context
    if outer and is_passed_on and outer.tool.name == tool.name:
        return await run(tool, args=args, tool_context=tool_context)
    with setting(current, Call(tool, args, tool_context, None if is_passed_on else tool_context.function_call_id)):
        # These check arguments, approval and credentials first. A user's own `run_async` is all body.
        if isinstance(tool, (FunctionTool, BaseAuthenticatedTool)) and is_adks(run):
            return await run(tool, args=args, tool_context=tool_context)
        return await run_body(tool, lambda: run(tool, args=args, tool_context=tool_context))


async def around_body(body: Any, tool: Any, *args: Any, **options: Any) -> Any:
    return await run_body(tool, lambda: body(tool, *args, **options))


async def around_callable(invoke: Any, tool: Any, target: Any, *args: Any, **options: Any) -> Any:
    """The function that says whether approval is needed comes this way too."""
    if target is not tool.func:
        return await invoke(tool, target, *args, **options)
    return await around_body(invoke, tool, target, *args, **options)


async def before_tool(callbacks: Any, manager: Any, **given: Any) -> Any:
    watch_tools()
    turn.get(Turn()).asked.add(given["tool_context"].function_call_id)
    return await callbacks(manager, **given)


async def before_model(callbacks: Any, manager: Any, **given: Any) -> Any:
    request = given["llm_request"]
    for group in request.config.tools or []:
        for kind, value in group if hasattr(group, "function_declarations") else ():
            if value is not None and kind != "function_declarations":
                require_live(kind)
    for name, tool in request.tools_dict.items():
        if any(kind.__name__ in MACHINE_TOOLS for kind in type(tool).__mro__):
            require_live(name)
    if getattr(given["callback_context"]._invocation_context.agent, "code_executor", None):
        require_live("code_execution")
    return await callbacks(manager, **given)


async def after_model(callbacks: Any, manager: Any, **given: Any) -> Any:
    context, response = given["callback_context"], given["llm_response"]
    if enclosing_tool.get() and not response.partial:

        def count(*kinds: str) -> int:
            return sum(getattr(response.usage_metadata, f"{kind}_token_count", 0) or 0 for kind in kinds)

        tokens = count("prompt", "tool_use_prompt"), count("candidates", "thoughts")
        used = usage(*tokens, getattr(response, "model_version", None), count("cached_content"), None)
        turn.get(Turn()).inner.append(((context.invocation_id, context.agent_name), used))
    return await callbacks(manager, **given)


def watch_turn() -> Turn:
    watch_tools()
    turn.set(Turn())
    return turn.get()


def watch_tools() -> None:
    """A toolset may import its class of tool late, so this is done again before each call."""
    wrap_overrides(BaseTool, "run_async", around_run)
    wrap_overrides(BaseAuthenticatedTool, "_run_async_impl", around_body)
    wrap_overrides(FunctionTool, "_invoke_callable", around_callable)
    wrap_method(FunctionTool, "_run_generator_as_node", around_body)
    wrap_method(PluginManager, "run_before_tool_callback", before_tool)
    wrap_method(PluginManager, "run_before_model_callback", before_model)
    wrap_method(PluginManager, "run_after_model_callback", after_model)
