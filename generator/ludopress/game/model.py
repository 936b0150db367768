"""What a game gives ludopress: how to generate, draw and play it, and any commands of its own."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass
from typing import TYPE_CHECKING, Generic, Protocol, TypeVar

from ludopress.generators.edition import D, Edition, S
from ludopress.spec.models import Model

if TYPE_CHECKING:
    from typing import Any

    from ludopress.base.problems import Problems
    from ludopress.generators.streams import Stream
    from ludopress.printing.documents.document import Document, File
    from ludopress.reports.board_map import BoardMap
    from ludopress.simulation.rules import Rules
    from ludopress.spec.folder import Folder
    from ludopress.spec.printing import Printing

Options = TypeVar("Options", bound=Model)


@dataclass(frozen=True, kw_only=True)
class Game(Generic[S, D]):
    name: str
    spec: type[S]
    """The model of its `game.yaml`."""
    data: type[D]
    """The model of what ``generate`` returns."""
    generate: Callable[[S, Stream, Folder], D]
    """Makes all that the seed decides, and reads all the files that the game needs."""
    draw: Callable[[Edition[S, D], Printing, Problems], Sequence[Document]]
    """Draws the kit from the edition alone."""
    rules: Rules[Any] | None = None
    board_map: Callable[[Edition[S, D]], BoardMap] | None = None
    extras: Callable[[Edition[S, D]], Sequence[File]] | None = None
    """Files that are not printed, such as a page to open in a browser, from the edition alone."""


class Console(Protocol):
    """How a command talks to its user. All of it goes to standard error."""

    problems: Problems
    """Warnings put here are shown when the command ends."""

    def say(self, message: str) -> None: ...

    def progress(self, total: int, label: str) -> AbstractContextManager[Callable[[int], None]]:
        """Gives a function to call with each further amount of work that is done."""


@dataclass(frozen=True, kw_only=True)
class Command(Generic[Options]):
    """A command, whose flags are the fields of a model."""

    options: type[Options]
    run: Callable[[Options, Console], int]
    """Returns the exit status: 0, or 1 if the thing judged failed. Bad input is an InputError."""
    argument: str | None = None
    """The field that is given without a flag."""
