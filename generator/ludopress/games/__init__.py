"""The registry of built-in games: one folder each, found by listing this one.

A game's `game.py` holds its ``GAME``. Its `__init__.py` stays empty but for ``COMMANDS``, which
maps the name of each ``Command`` in its `commands.py` to a line of help.
"""

from __future__ import annotations

from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from ludopress.kit import Game


def game_names() -> list[str]:
    return [file.parent.name.replace("_", "-") for file in sorted(_HERE.glob("*/game.py"))]


def find_game(name: str) -> Game[Any, Any]:
    game: Game[Any, Any] = import_module(f"{_package(name)}.game").GAME
    return game


def game_commands() -> dict[str, tuple[str, str]]:
    """Each command's module and help, by its name. No game is loaded to find them."""
    return {
        command: (f"{_package(name)}.commands", summary)
        for name in game_names()
        for command, summary in getattr(import_module(_package(name)), "COMMANDS", {}).items()
    }


def _package(name: str) -> str:
    return f"{__name__}.{name.replace('-', '_')}"


_HERE = Path(__file__).parent
