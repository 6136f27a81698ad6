"""A case's state, or a hook's context, as the type that an agent takes for its context or dependencies."""

from __future__ import annotations

import contextlib
import inspect
from collections.abc import Mapping
from typing import Any, NoReturn, get_origin

from pydantic import PydanticUserError, TypeAdapter, ValidationError

from ..tools import fail_turn
from . import Json


def build(kind: Any, state: Json) -> Any:
    try:
        adapter = TypeAdapter(kind)
    except PydanticUserError:  # a plain class, or one that holds a client
        return kind(**state)
    # A case's state is always a mapping, so a lone text or number is given under one key, of any name.
    is_one_value = kind in (str, int, float, bool) and len(state) == 1
    return adapter.validate_python(next(iter(state.values())) if is_one_value else state)


def fields_of(kind: Any) -> set[str]:
    """A plain class may name them only as the parameters that it is made with."""
    names = {name for base in getattr(kind, "__mro__", ()) for name in getattr(base, "__annotations__", ())}
    with contextlib.suppress(TypeError, ValueError):
        names.update(inspect.signature(kind).parameters)
    return {name for name in names if not name.startswith("_")}


def why_unmade(kind: Any, error: Exception) -> str:
    problems = [str(error)]
    if isinstance(error, ValidationError):
        problems = [f"{'.'.join(map(str, one['loc']))}: {one['msg']}" for one in error.errors()]
    return f"does not make a {getattr(kind, '__name__', kind)} ({'; '.join(problems)})"


HOW_TO_GIVE = "Give its fields in the case's session_state, or return a context from the hook before_attempt"


def typed(kind: Any, state: Json, source: str = "session_state") -> Any:
    """None when there is no state, and the type cannot be made from its defaults. The agent may well do without."""
    if kind in (None, Any, object, type(None)):
        return state or None
    try:
        return build(kind, state)
    except Exception as error:
        if not state:
            return None
        raise TypeError(f"{source} {why_unmade(kind, error)}. {HOW_TO_GIVE}") from None


def context_for(kind: Any, context: Any, state: Json) -> Any:
    """A hook's context comes before the state. Hooks in another language can give only its fields."""
    if context is None:
        return typed(kind, state)
    wants_mapping = isinstance(origin := get_origin(kind) or kind, type) and issubclass(origin, Mapping)
    if type(context) is not dict or wants_mapping:
        return context
    built = typed(kind, context, "the hook's context")
    return context if built is None else built


def absent(kind: Any) -> Json:
    """An empty context for an agent whose own type cannot be made. Only an agent that uses one of its fields fails."""
    fields = fields_of(kind)

    def use(name: str, otherwise: type[Exception]) -> NoReturn:
        if name in fields:
            fail_turn(
                TypeError(f"the agent uses {name} of its context, a {kind.__name__}, and has none. {HOW_TO_GIVE}")
            )
        raise otherwise(name)

    class Absent(dict[str, Any]):
        def __getattr__(self, name: str) -> Any:
            use(name, AttributeError)

        def __setattr__(self, name: str, _: Any) -> None:
            use(name, AttributeError)

        def __missing__(self, name: str) -> Any:
            use(name, KeyError)

    return Absent() if fields else {}
