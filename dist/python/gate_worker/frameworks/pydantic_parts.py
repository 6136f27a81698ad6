"""Pydantic AI's tools and token counts, in the gate's forms."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from . import Json, tool, usage


def declarations(definitions: Iterable[Any]) -> list[Json]:
    return [tool(one.name, one.description, one.parameters_json_schema) for one in definitions]


def usage_of(response: Any) -> Json:
    used = response.usage
    cached = used.cache_read_tokens, used.cache_write_tokens
    return usage(used.input_tokens, used.output_tokens, response.model_name, *cached)
