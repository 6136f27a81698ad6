"""Runs the user's hooks. The gate decides when."""

from __future__ import annotations

import copy
import inspect
import json
import sys
from collections.abc import Collection
from decimal import Decimal
from typing import Any

from .channel import attempt_id
from .errors import user_files
from .importing import import_file
from .in_hook import label_what_hooks_print
from .main_thread import MainThread
from .plain import plain
from .same_modules import SameModules

KEYS = ("state", "vars", "headers", "body", "context")


def as_data(value: Any) -> Any:
    """No check could find anything in the `repr` of a coroutine or a cursor, so one that forbids something would pass."""
    if isinstance(value, Decimal):
        return plain(float(value))
    if isinstance(value, Collection):
        return plain(list(value), as_data)
    # Dates, UUIDs and paths have a text of their own.
    if type(value).__str__ is not object.__str__:
        return str(value)
    fix = "Await it" if inspect.isawaitable(value) else "Return what it holds, as dicts and lists"
    raise TypeError(f"what it returned holds a {type(value).__name__}, which is not data. {fix}")


class Attempt(dict[str, Any]):
    """Its keys are attributes too."""

    def __getattr__(self, name: str) -> Any:
        if name not in self:
            raise AttributeError(f"an attempt has no {name}. It has {', '.join(self)}")
        return self[name]

    def __setattr__(self, name: str, value: Any) -> None:
        self[name] = value


class Hooks:
    def __init__(self, main: MainThread) -> None:
        self.main = main
        self.attempts: dict[str, Attempt] = {}

    def load(self, file: str) -> list[str]:
        """Returns the names of the functions in the file."""
        user_files.add(file)
        sys.meta_path.insert(0, SameModules())
        for stream in (sys.stdout, sys.stderr):
            label_what_hooks_print(stream)
        self.module = import_file(file)
        for name in ("before_side", "before_attempt", "after_attempt"):
            hook = inspect.unwrap(getattr(self.module, name, print))
            if inspect.isgeneratorfunction(hook) or inspect.isasyncgenfunction(hook):
                raise TypeError(f"{name} yields, so its body would never run. Make it a plain function")
        return [name for name, value in vars(self.module).items() if callable(value)]

    def context(self) -> Any:
        return self.attempts.get(attempt_id(), Attempt()).get("context")

    async def before_side(self, side: str) -> None:
        await self.main.call(self.module.before_side, side)

    async def before_attempt(self, attempt: dict[str, Any], keepsContext: bool) -> object:
        own = self.attempts[attempt_id()] = Attempt(attempt, context=None)
        before = copy.deepcopy(dict(own))
        given = await self.main.call(self.module.before_attempt, own)
        if not isinstance(given, (dict, type(None))):
            return given
        # What the hook sets on the attempt, under the name of a key that it could return, counts as returned.
        changed = {key: own[key] for key in KEYS if own.get(key) is not None and own[key] != before.get(key)}
        given = {**changed, **(given or {})}
        own["context"] = given.pop("context", None)
        data = plain(given, as_data)
        if own["context"] is None:
            return data
        try:
            return {**data, "context": True if keepsContext else json.loads(json.dumps(own["context"]))}
        except TypeError:
            raise TypeError("a live context can reach only a Python agent that gate.agent.path names") from None

    async def after_attempt(self, attempt: dict[str, Any]) -> object:
        own = self.attempts.pop(attempt_id(), None) or Attempt(context=None)
        own.update(attempt)
        hook = getattr(self.module, "after_attempt", None)
        return hook and plain(await self.main.call(hook, own), as_data)
