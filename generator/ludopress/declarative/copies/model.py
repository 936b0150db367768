"""What an edition holds of a run, and what a copy is."""

from typing import Any, NamedTuple

from ludopress.spec.cardlists.model import Role
from ludopress.spec.models import Model
from ludopress.spec.values import Size


class RunLayout(Model):
    elements: dict[str, Any]
    """The whole layout, so that no upgrade of a built-in one changes a run."""
    size: Size
    covered: bool
    files: dict[str, tuple[str, ...]]
    """The keys of the assets for each name of a picture or a font."""


class RunData(Model):
    symbols: tuple[str, ...] = ()
    """A ticket's prizes, and then its blanks."""
    words: tuple[str, ...] = ()
    """All that a bingo caller can call."""
    lists: dict[str, tuple[dict[str, str], ...]] = {}  # noqa: RUF012 (pydantic copies it)
    """The rows that each value picks from."""
    list_roles: dict[str, dict[str, Role]] = {}  # noqa: RUF012 (as above)
    pools: tuple[tuple[int, ...], ...] = ()
    """For each slot of a pack, the rows of its deck that may fill it, from 1."""
    names: tuple[str, ...] = ()
    """Of each of that deck's rows."""
    layout: RunLayout | None = None


class Copy(NamedTuple):
    serial: int
    values: dict[str, Any]
    """As its record has them. A grid is in rows, with None for a free or empty square."""
