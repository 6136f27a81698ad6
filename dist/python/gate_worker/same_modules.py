"""Gives the hooks and the agent the same modules.

Python loads a file again under each name, such as `db` and `app.db`. Hooks would then reset and read a copy of the
agent's data, in which nothing is ever written.
"""

from __future__ import annotations

import os
import sys
from importlib.machinery import ModuleSpec
from pathlib import Path
from types import ModuleType
from typing import Any

from .in_hook import is_in_hook


def loaded_from(file: str) -> ModuleType | None:
    name = os.path.basename(file)
    for module in list(sys.modules.values()):
        other = vars(module).get("__file__") if type(module) is ModuleType else None
        if isinstance(other, str) and other.endswith(name) and os.path.realpath(other) == file:
            return module
    return None


class Alias:
    def __init__(self, module: ModuleType) -> None:
        self.module = module

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, blank: ModuleType) -> None:
        sys.modules[blank.__name__] = self.module


class SameModules:
    """A finder for `sys.meta_path`. What the agent's own code loads twice stays so, as it is in production."""

    def __init__(self) -> None:
        self.root = Path.cwd().resolve()
        self.files_of_hooks: set[Path] = set()

    def find_spec(self, name: str, path: Any = None, target: Any = None) -> ModuleSpec | None:
        later = [one for one in sys.meta_path[sys.meta_path.index(self) + 1 :] if hasattr(one, "find_spec")]
        spec = next(filter(None, (finder.find_spec(name, path, target) for finder in later)), None)
        # There is a target when a module is reloaded on purpose.
        if target or not (spec and spec.has_location and spec.origin) or "site-packages" in spec.origin:
            return spec
        file = Path(spec.origin).resolve()
        if self.root not in file.parents or not (is_in_hook() or file in self.files_of_hooks):
            return spec
        self.files_of_hooks.add(file)
        module = loaded_from(str(file))
        if module:
            spec.loader = Alias(module)  # type: ignore[assignment]
        return spec
