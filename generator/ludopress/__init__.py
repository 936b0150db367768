"""Generate, playtest and print tabletop games from YAML and spreadsheets.

The names in ``__all__`` and in ``ludopress.kit`` are public. Everything else is private.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from ludopress.api.building import build
    from ludopress.api.checking import check
    from ludopress.api.exporting import export
    from ludopress.api.loading import generate, load
    from ludopress.api.playable import UnplayableError
    from ludopress.api.playtesting import playtest
    from ludopress.problems import InputError, Problem

__all__ = [
    "InputError",
    "Problem",
    "UnplayableError",
    "build",
    "check",
    "export",
    "generate",
    "load",
    "playtest",
]

_MODULES = {
    "InputError": "problems",
    "Problem": "problems",
    "UnplayableError": "api.playable",
    "build": "api.building",
    "check": "api.checking",
    "export": "api.exporting",
    "generate": "api.loading",
    "load": "api.loading",
    "playtest": "api.playtesting",
}


def __getattr__(name: str) -> Any:
    # Loaded on first use, so that the command line starts quickly.
    if name not in _MODULES:
        raise AttributeError(f"module 'ludopress' has no attribute {name!r}")
    return getattr(import_module(f"ludopress.{_MODULES[name]}"), name)
