"""The parent of the package that holds each outside game's code.

Such a package's name spells out where its files are. So a worker process, which is sent only the
names of functions, can import them, and nothing of the game's lands on `sys.path`.
"""

import os
import sys
from collections.abc import Sequence
from importlib.machinery import ModuleSpec
from pathlib import Path
from types import ModuleType


def package_name(location: Path, version: str) -> str:
    """``location`` is a folder or a zip file. Another ``version`` is imported afresh."""
    return f"{__name__}.v{version}_{os.fsencode(location.resolve()).hex()}"


class _Finder:
    @staticmethod
    def find_spec(
        name: str, path: Sequence[str] | None = None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        parent, _, package = name.rpartition(".")
        if parent != __name__ or not package.startswith("v") or "_" not in package:
            return None
        spec = ModuleSpec(name, None, is_package=True)
        spec.submodule_search_locations = [os.fsdecode(bytes.fromhex(package.partition("_")[2]))]
        return spec


sys.meta_path.append(_Finder)
