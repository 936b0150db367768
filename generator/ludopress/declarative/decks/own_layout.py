"""The part of a deck's layout that the designer wrote, which no upgrade of a theme changes."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from ludopress.base.problems import InputError, Problems
from ludopress.base.resources import TEMPLATES
from ludopress.printing.layout.templates.expressions import Value, condition
from ludopress.printing.layout.templates.reading import MAX_EXTENDS, PARTS, find_layout
from ludopress.spec.folder import Folder
from ludopress.spec.yamlfile import read_yaml

CONDITIONS = ("if", "repeat")


def own_layout(path: Path, folder: Folder) -> tuple[Any, ...]:
    """Each of the designer's files as written, then the name of any theme that they extend.

    ``read_layout`` has reported their faults already.
    """
    chain: list[Any] = []
    with suppress(InputError):
        while len(chain) <= MAX_EXTENDS:
            if path.parent in (TEMPLATES / "layouts", PARTS):
                return (*chain, path.stem)
            fields = {
                key: item.plain() for key, item in read_yaml(path, Problems()).fields().items()
            }
            parent = fields.pop("extends", None)
            chain.append(_in_order(fields))
            if not parent:
                break
            path = find_layout(str(parent), folder, path)
    return tuple(chain)


def _in_order(data: Any) -> Any:
    """Mappings as lists of pairs: the order of a row's elements is part of what a card shows."""
    return (
        [[key, _in_order(item)] for key, item in data.items()] if isinstance(data, dict) else data
    )


def names_read(layout: tuple[Any, ...]) -> set[str]:
    """The values that its expressions read."""
    return {name for file in layout if isinstance(file, list) for name in _names("", file)}


def _names(key: str, data: Any) -> Iterator[str]:
    if isinstance(data, list):
        for pair in data:
            if isinstance(pair, list) and len(pair) == 2:
                yield from _names(*pair)
    elif isinstance(data, str):
        with suppress(InputError):
            yield from (condition(data) if key in CONDITIONS else Value(data)).names
