"""Imports the file that holds a project's agent, as the project itself would."""

from __future__ import annotations

import importlib
import importlib.machinery
import importlib.util
import sys
from pathlib import Path
from types import ModuleType
from typing import Any


def cache_only_installed_code() -> None:
    """Lets Python keep compiled packages, without which a framework loads several times slower on every run.

    The project's own files are left out: an edit within the same second could go unnoticed, and old code be graded.
    """
    write = importlib.machinery.SourceFileLoader.set_data

    def write_if_installed(loader: Any, path: str, *args: Any, **options: Any) -> None:
        if "site-packages" in Path(path).parts:
            write(loader, path, *args, **options)

    importlib.machinery.SourceFileLoader.set_data = write_if_installed  # type: ignore[assignment]
    sys.dont_write_bytecode = False


def search_root(file: Path) -> Path:
    """The folder that the file's dotted name starts at."""
    root = file.parent
    # No import can name a folder such as `my-backend`, so the project's own imports start inside it.
    while (root / "__init__.py").exists() and root.name.isidentifier():
        root = root.parent
    if root != file.parent or (root / "__init__.py").exists():
        return root
    # A folder with no __init__.py is a package all the same, for relative imports.
    return next((folder for folder in (Path.cwd() / "src", Path.cwd()) if folder in file.parents), root)


def is_found_as(name: str, file: Path) -> bool:
    try:
        spec = importlib.util.find_spec(name)
    except ModuleNotFoundError as error:
        is_own_package = f"{name}.".startswith(f"{error.name}.")
        if not is_own_package:  # the package was found, and something that it imports was not
            raise
        return False
    return bool(spec and spec.origin and Path(spec.origin).resolve() == file.resolve())


def import_file(path: str) -> ModuleType:
    file = Path(path)
    root = search_root(file)
    sys.path.insert(0, str(root))
    if not (file.parent / "__init__.py").exists():
        sys.path.insert(0, str(file.parent))  # a script imports its neighbours by their bare names
    names = [part for part in file.with_suffix("").relative_to(root).parts if part != "__init__"]
    name = ".".join(names)
    if root == file.parent and (root / "__init__.py").exists():
        # The file is directly in such a folder, and its relative imports need that as their package.
        sys.path.append(str(root.parent))
        name = ".".join([root.name, *names])
    if not any("." in part for part in names) and is_found_as(name, file):
        return importlib.import_module(name)
    # Its name has a dot, or belongs to another module.
    spec = importlib.util.spec_from_file_location(f"_user_module_{len(sys.modules)}", file)
    assert spec and spec.loader
    module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module
