"""Runs the user's hooks. The gate decides when."""

from __future__ import annotations

import json
from typing import Any

from .channel import attempt_id
from .errors import user_files
from .importing import import_file
from .main_thread import MainThread


class Attempt(dict[str, Any]):
    """Its keys are attributes too."""

    def __getattr__(self, name: str) -> Any:
        if name not in self:
            raise AttributeError(f"an attempt has no {name}. It has {', '.join(self)}")
        return self[name]


class Hooks:
    def __init__(self, main: MainThread) -> None:
        self.main = main
        self.attempts: dict[str, Attempt] = {}

    def load(self, file: str) -> list[str]:
        """Returns the names of the functions in the file."""
        user_files.add(file)
        self.module = import_file(file)
        return [name for name, value in vars(self.module).items() if callable(value)]

    def context(self) -> Any:
        return self.attempts.get(attempt_id(), Attempt()).get("context")

    async def before_side(self, side: str) -> None:
        await self.main.call(self.module.before_side, side)

    async def before_attempt(self, attempt: dict[str, Any], keepsContext: bool) -> object:
        own = self.attempts[attempt_id()] = Attempt(attempt, context=None)
        given = await self.main.call(self.module.before_attempt, own)
        if not isinstance(given, dict) or given.get("context") is None:
            return given
        own["context"] = given["context"]
        try:
            return {**given, "context": True if keepsContext else json.loads(json.dumps(given["context"]))}
        except TypeError:
            raise TypeError("a live context can reach only a Python agent that gate.agent.path names") from None

    async def after_attempt(self, attempt: dict[str, Any]) -> object:
        own = self.attempts.pop(attempt_id(), None) or Attempt(context=None)
        own.update(attempt)
        hook = getattr(self.module, "after_attempt", None)
        return hook and await self.main.call(hook, own)
