"""A metric's instance, which notes the keys that are looked up in it and is otherwise a dict."""

from __future__ import annotations

import contextlib
import copy
import functools
from collections.abc import KeysView
from typing import Any


class Watched(dict):  # type: ignore[type-arg]
    """A key below the top level is noted with a dot before it. Going through all keys, as a dump does, notes none."""

    __slots__ = ("_listed", "_name", "_prefix", "_seen")

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._seen: set[str] = set()
        self._listed: set[object] = set()
        self._prefix = self._name = ""

    def _note_search(self, is_found: bool) -> None:
        """A top-level value has a name, under which it is noted whether what was sought in it was there."""
        if self._name:
            self._seen.add(f"{self._name} {'found' if is_found else 'missed'}")

    def __getattr__(self, name: str) -> Any:
        if super().__contains__(name):
            self._seen.add("(as an attribute)")
        raise AttributeError(f"'dict' object has no attribute '{name}'")

    def __bool__(self) -> bool:
        return super().__len__() > 0

    def __len__(self) -> int:
        self._note_search(False)  # the count of a message's keys is not the length of its text
        return super().__len__()

    def __repr__(self) -> str:
        self._note_dump()
        return super().__repr__()

    def _note_dump(self) -> None:
        self._seen.add(".parts")  # a dump has the text of its messages
        self._note_search(True)
        if super().__contains__("events"):
            self._seen.add("(the trace as a whole)")

    def _note(self, key: object) -> None:
        if key != "error":  # a careful function asks for this whatever else it reads
            self._note_search(super().__contains__(key))
        if key in self._listed and key != "parts":  # a walk reaches the text of its messages
            self._listed.discard(key)
        else:
            self._seen.add(f"{self._prefix}{key}")

    def _like(self, items: Any) -> Watched:
        self._note_search(True)
        return _watching(items, self._seen, self._prefix)

    def __getitem__(self, key: object) -> Any:
        self._note(key)
        return super().__getitem__(key)

    def __contains__(self, key: object) -> bool:
        if self._prefix:
            self._note(key)
        if super().__contains__("parts") and not super().__contains__(key):
            self._seen.add("(in a message)")
        return super().__contains__(key)

    def items(self) -> Any:
        self._note_dump()
        return super().items()

    def values(self) -> Any:
        self.items()  # noted as a dump is
        return super().values()

    def get(self, key: object, default: Any = None) -> Any:
        self._note(key)
        return super().get(key, default)

    def pop(self, key: object, *default: Any) -> Any:
        self._note(key)
        return super().pop(key, *default)

    def __iter__(self) -> Any:
        self._listed = set(super().keys())
        return super().__iter__()

    def keys(self) -> Any:
        return KeysView(self)

    def copy(self) -> Watched:
        return self._like(super().items())

    __copy__ = copy

    def __deepcopy__(self, memo: dict[int, Any]) -> Watched:
        return self._like([(key, copy.deepcopy(value, memo)) for key, value in super().items()])

    def __reduce_ex__(self, _: object) -> Any:
        return dict, (list(self.items()),)


Watched.__name__ = "dict"  # as users know it, in their tracebacks


class _StandsForType(type):
    def __call__(cls, *args: Any, **options: Any) -> Any:
        if cls is not Type:  # a metaclass of the user's own
            return super().__call__(*args, **options)
        made = type(*args, **options)
        return dict if made is Watched else made

    def __instancecheck__(cls, value: object) -> bool:
        return isinstance(value, type) if cls is Type else super().__instancecheck__(value)


class Type(type, metaclass=_StandsForType):
    """The user's code has this for `type`, so that a walk that asks `type(value) is dict` does not pass everything over."""

    def __class_getitem__(cls, item: Any) -> Any:
        return type[item]


def _watching(items: Any, seen: set[str], prefix: str, name: str = "") -> Watched:
    watched = Watched(items)
    watched._seen, watched._prefix, watched._name = seen, prefix, name
    return watched


@functools.cache
def _teach_yaml() -> None:
    """PyYAML goes by exact type, and would refuse a subclass of dict."""
    with contextlib.suppress(ImportError):
        import yaml  # type: ignore[import-untyped]

        for dumper in (yaml.SafeDumper, yaml.Dumper):
            dumper.add_representer(Watched, dumper.represent_dict)


def watch(value: Any, seen: set[str], prefix: str = "", name: str = "") -> Any:
    _teach_yaml()
    if isinstance(value, list):
        return [watch(item, seen, ".") for item in value]
    if isinstance(value, dict):
        items = ((key, watch(inner, seen, ".", "" if prefix else key)) for key, inner in value.items())
        return _watching(items, seen, prefix, name)
    return value
