"""Finds the agent in a module, and the adapter that it needs."""

from __future__ import annotations

import contextlib
import functools
import inspect
from types import ModuleType
from typing import Any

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
USUAL_NAMES = ("root_agent", "agent", "graph")
WHAT_WORKS = "a function, or an agent of ADK, LangChain, LangGraph, OpenAI Agents or Pydantic AI"


def adapter_name(value: object) -> str | None:
    kinds = [(f"{kind.__module__}.", kind.__name__) for kind in type(value).__mro__]
    for (package, name), adapter in ADAPTERS.items():
        if any(module.startswith(f"{package}.") and kind == name for module, kind in kinds):
            return adapter
    return None


def values_named_by(function: Any) -> list[Any]:
    """The globals and the enclosing variables that a tool's function uses. An agent among them is one that it could run."""
    with contextlib.suppress(TypeError, ValueError):
        named = inspect.getclosurevars(inspect.unwrap(function))
        return [*named.nonlocals.values(), *named.globals.values()]
    return []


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
