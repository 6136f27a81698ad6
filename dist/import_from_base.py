"""Makes an environment that was installed for the change import the base's code.

It runs as `sitecustomize` in each Python process of the base.
"""

import glob
import json
import os
import sys
from importlib.machinery import PathFinder
from importlib.util import module_from_spec
from urllib.parse import unquote, urlparse

CHANGE, BASE = json.loads(os.environ["AGENT_EVAL_GATE_ROOTS"])


def is_within(path, folder):
    return (path + os.sep).startswith(folder + os.sep)


def twin_of(path):
    """The base's counterpart of a path into the change's own code, or None for any other path."""
    real = os.path.realpath(path)
    is_installed = is_within(real, os.path.realpath(sys.prefix)) or "site-packages" in real.split(os.sep)
    return BASE + real[len(CHANGE) :] if is_within(real, CHANGE) and not is_installed else None


def installed_copies():
    """The base's folders for projects of the repository that were copied into the environment by `pip install .`."""
    for folder in sys.path:
        for record in glob.glob(os.path.join(glob.escape(folder), "*.dist-info", "direct_url.json")):
            with open(record, encoding="utf-8") as file:
                origin = json.load(file)
            is_copy = "dir_info" in origin and not origin["dir_info"].get("editable")
            twin = twin_of(unquote(urlparse(origin["url"]).path)) if is_copy else None
            if twin:
                yield from (os.path.join(twin, "src"), twin)


class BaseFinder:
    """Some editable installs add a finder of their own, which knows the change's folders by heart."""

    @classmethod
    def find_spec(cls, name, path=None, target=None):
        # The gate's own worker is the same for both sides, even where the gate is installed in the repository.
        if name.partition(".")[0] == "gate_worker":
            return None
        others = (finder for finder in sys.meta_path if finder is not cls and hasattr(finder, "find_spec"))
        spec = next(filter(None, (finder.find_spec(name, path, target) for finder in others)), None)
        place = spec and next(iter(spec.submodule_search_locations or []), spec.has_location and spec.origin)
        twin = place and twin_of(place)
        if not twin:
            return spec
        found = PathFinder.find_spec(name, [os.path.dirname(twin)])
        if not found:
            raise ModuleNotFoundError(f"No module named {name!r} in the base commit", name=name)
        return found


def run_shadowed_sitecustomize():
    spec = PathFinder.find_spec("sitecustomize", [entry for entry in sys.path if entry != os.path.dirname(__file__)])
    if spec:
        spec.loader.exec_module(module_from_spec(spec))


sys.path[:] = [*installed_copies(), *(twin_of(entry) or entry for entry in sys.path)]
sys.meta_path.insert(0, BaseFinder)
run_shadowed_sitecustomize()
