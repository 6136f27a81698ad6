"""A case's state as the type that an agent takes for its context or dependencies."""

from __future__ import annotations

from typing import Any

from pydantic import PydanticUserError, TypeAdapter

from . import Json


def build(kind: Any, state: Json) -> Any:
    try:
        adapter = TypeAdapter(kind)
    except PydanticUserError:  # a plain class, or one that holds a client
        return kind(**state)
    # A case's state is always a mapping, so a lone text or number is given under one key, of any name.
    is_one_value = kind in (str, int, float, bool) and len(state) == 1
    return adapter.validate_python(next(iter(state.values())) if is_one_value else state)


def typed(kind: Any, state: Json) -> Any:
    """None when there is no state, and the type cannot be made from its defaults. The agent may well do without."""
    if kind in (None, Any, object, type(None)):
        return state or None
    try:
        return build(kind, state)
    except Exception as error:
        if not state:
            return None
        name = getattr(kind, "__name__", kind)
        raise TypeError(f"session_state does not make a {name}. Correct it, or name a function that does") from error
