"""Makes an environment that was installed for the change import the base's code.

It runs as `sitecustomize` in each Python process of the base.
"""

import glob
import json
import os
import sys
from importlib.machinery import PathFinder
from importlib.util import module_from_spec

HERE = os.path.dirname(__file__)

with open(os.path.join(HERE, "twins.json"), encoding="utf-8") as twins:
    # Pairs of one of the change's folders and the base's, the innermost first.
    TWINS = json.load(twins)


def is_within(path, folder):
    return os.path.normcase(path + os.sep).startswith(os.path.normcase(folder + os.sep))


def twin_of(path):
    """The base's counterpart of a path into the change's own code, or None for any other path."""
    real = os.path.realpath(path)
    if is_within(real, os.path.realpath(sys.prefix)) or "site-packages" in real.split(os.sep):
        return None
    return next((base + real[len(change) :] for change, base in TWINS if is_within(real, change)), None)


def project_of(origin):
    """The base's folder for a package that was copied from the repository, by `pip install .` or as a wheel built there."""
    if not origin["url"].startswith("file:") or origin.get("dir_info", {}).get("editable"):
        return None
    # These take long to import, and most environments have no such package.
    from urllib.parse import urlparse
    from urllib.request import url2pathname

    twin = twin_of(url2pathname(urlparse(origin["url"]).path))
    if "dir_info" in origin:
        return twin
    # A wheel that is committed is someone else's. One that was built is in the project's `dist`.
    return os.path.dirname(os.path.dirname(twin)) if twin and not os.path.exists(twin) else None


def installed_copies():
    for folder in sys.path:
        for record in glob.glob(os.path.join(glob.escape(folder), "*.dist-info", "direct_url.json")):
            with open(record, encoding="utf-8") as file:
                project = project_of(json.load(file))
            if project:
                yield from (os.path.join(project, "src"), project)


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
    spec = PathFinder.find_spec("sitecustomize", [entry for entry in sys.path if entry != HERE])
    if spec:
        spec.loader.exec_module(module_from_spec(spec))


sys.dont_write_bytecode = True
sys.path[:] = [*installed_copies(), *(twin_of(entry) or entry for entry in sys.path)]
sys.meta_path.insert(0, BaseFinder)
run_shadowed_sitecustomize()
