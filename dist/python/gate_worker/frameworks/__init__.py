"""One adapter for each framework. Each has `describe(agent)` and a class `Session`.

`Session.send` takes the user's `text`, or an `answer` to a pending call, and gives the `ModuleTurn` of
`workers/protocol.ts`. ADK's gives its own events instead.
"""

from __future__ import annotations

from typing import Any

Json = dict[str, Any]


def tool(name: str, description: str | None, schema: object) -> Json:
    declaration = {"name": name, "description": description, "parameters_json_schema": schema}
    return {"function_declarations": [declaration]}


def usage(input_tokens: int, output_tokens: int, model: object, read: int | None, written: int | None) -> Json:
    """The tokens of one model call, of which some were read from a cache or written to one."""
    counts = {"input_tokens": input_tokens, "output_tokens": output_tokens, "calls": 1}
    return {**counts, "input_tokens_details": {"cached_tokens": read, "cache_write_tokens": written}, "model": model}


def as_error(result: Any) -> Json:
    """For what a framework told the model in place of a tool's result."""
    return result if isinstance(result, dict) and result.get("error") else {"error": result or "The tool did not run."}


def paused_on(calls: list[Json]) -> Json:
    """The `ending` of a run that returned by itself."""
    return {"type": "paused", "calls": calls} if calls else {"type": "finished"}


def is_approval(answer: Json) -> bool:
    if not isinstance(answer.get("approved"), bool):
        raise ValueError(f"{answer['name']} waits for approval, so its response must be {{confirmed: true}} or false")
    return bool(answer["approved"])
