"""Puts our code around a framework's methods. Wrapping the class reaches the agents and tools that are made at run time."""

from __future__ import annotations

import functools
import inspect
from collections.abc import Callable
from typing import Any


def wrapped(original: Any, around: Callable[..., Any]) -> Any:
    """`around` is given the original, and then its arguments. Nothing is wrapped twice."""
    if getattr(original, "gate_wrapper", None):
        return original

    # Frameworks read the original's signature and attributes, and ask whether it is async.
    @functools.wraps(original)
    def plainly(*args: Any, **options: Any) -> Any:
        return around(original, *args, **options)

    @functools.wraps(original)
    async def awaiting(*args: Any, **options: Any) -> Any:
        return await around(original, *args, **options)

    wrapper: Any = awaiting if inspect.iscoroutinefunction(around) else plainly
    wrapper.gate_wrapper = True
    return wrapper


def wrap_method(kind: Any, name: str, around: Callable[..., Any]) -> None:
    """Wraps the method that the instances of `kind` have, in the class that defines it."""
    owner = next((base for base in kind.__mro__ if name in vars(base)), None)
    if owner and not hasattr(vars(owner)[name], "gate_wrapper"):
        setattr(owner, name, wrapped(vars(owner)[name], around))


def wrap_overrides(kind: Any, name: str, around: Callable[..., Any]) -> None:
    """Also in each subclass that exists by now."""
    wrap_method(kind, name, around)
    for subclass in kind.__subclasses__():
        wrap_overrides(subclass, name, around)
