"""What a kind of run gives: how to deal a card, draw it, record it, and tell two apart.

What many cards have in common is a *board*. Boards take turns, from the first at serial 1, and a
kind may well have only one.
"""

import os
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Generic, Literal, Protocol, TypeVar

from ludopress.base.problems import Problems
from ludopress.game.loading import edition_of
from ludopress.game.model import Game
from ludopress.generators.edition import D, Edition, S
from ludopress.generators.streams import Stream
from ludopress.printing.components.component import Component
from ludopress.printing.documents.document import Document, File
from ludopress.printing.documents.opening import Opening
from ludopress.printing.documents.output import RUN_FILE
from ludopress.printing.layout.geometry import Box
from ludopress.printing.layout.outlines import Outline
from ludopress.printing.layout.scene import Scene
from ludopress.runs.run import Run
from ludopress.spec.models import Model
from ludopress.spec.options import SpecOptions
from ludopress.spec.printing import Printing

C = TypeVar("C")
C_contra = TypeVar("C_contra", contravariant=True)
Cover = Literal["paint", "fold", "labels", "press", "none"]


class Printer(Protocol[C_contra]):
    """Draws one edition under one cover. A process keeps it, so it may hold the art that cards
    share. A ``board`` is an index."""

    scale: float
    """Of the cards as they are printed. All else is drawn at the kind's size."""
    back: Scene

    def cards(self, cards: Iterable[C_contra], codes: Iterable[str]) -> list[Component]: ...
    def answers(self, cards: Iterable[C_contra]) -> list[Component]: ...
    def opening(self, tools: str) -> Opening | None:
        """The first page of the cards. ``tools`` says where those are to be found."""

    def tools(self, printing: Printing) -> list[Component]:
        """What it takes to cover the cards at home, such as a guide and stencils."""

    def labels(self, board: int) -> list[Box]:
        """Where the stickers go."""

    def mask(self, board: int) -> Outline:
        """Where a press lays scratch-off ink."""

    def overprint(self, board: int) -> Scene: ...
    def specimen(self, board: int) -> Scene:
        """The front of a card that is made up, for a proof."""


@dataclass(frozen=True, kw_only=True)
class RunKind(Generic[S, D, C]):
    """``C`` is a card. Workers are sent the kind, so its functions must be a module's own."""

    game: Game[S, D]
    command: str
    """The one that deals."""
    noun: str
    """What a card is called in full."""
    flags: type[Model] = Model
    """The kind's own, each of which changes a key of the spec."""
    keys: Mapping[str, str] = field(default_factory=dict)
    """Those keys, by the flag's name."""

    boards: Callable[[Edition[S, D]], Sequence[str]]
    """A key for each. Codes depend on it, and runs with no key in common share no card."""
    deal: Callable[[Edition[S, D], Stream, range], Sequence[C]]
    """In order. A card must depend on the edition, the stream and its serial alone."""
    likeness: Callable[[Edition[S, D], Sequence[C]], Iterable[bytes]]
    """Equal for cards that play alike. Each card may have several, if all have as many."""
    chance_alike: Callable[[Edition[S, D]], float]
    """That two cards do. It limits the length of a run."""
    more_cards: str
    """How to lift that limit, as the end of a hint."""
    refuse: Callable[[Run[S, D]], None] | None = None
    """Raises InputError for a run that cannot be dealt, before any of it is written."""

    records: Callable[[Edition[S, D], Sequence[C], Sequence[str]], bytes]
    """From cards and their codes, a line of JSON each, with `format`, `serial` and `code`."""
    table: Callable[[Sequence[C]], bytes]
    """As CSV."""
    answer: Callable[[Run[S, D], C], Iterable[str]]
    """What `verify --code` says of a card."""
    details: Callable[[Run[S, D]], Mapping[str, Any]]
    """For the manifest, which is no secret."""
    summary: Callable[[Run[S, D]], Iterable[str]]
    """What to say of a run that has been dealt."""
    lists: Callable[[Run[S, D], Any], Iterable[Document | File]] | None = None
    """From a run and its printer, what is private to the whole of it, such as its winners."""

    printer: Callable[..., Printer[C]]
    """Takes an edition and a cover, and by name ``low_ink``, ``logo`` (bytes) and ``line``."""
    size: tuple[float, float]
    logo_size: tuple[float, float]
    drift: float
    """How far a press's mask may slip, and still hide all that it should."""
    blacks: tuple[str, ...] = ()
    """Colours that a press prints in black ink alone."""
    covers: tuple[Cover, ...] = ("paint", "fold", "labels", "press")
    """Those that suit it, with the usual one first."""
    tools: str = "covers"
    """The name of the file that holds the printer's tools."""
    pieces: int = 1
    """The parts that the printer gives for each card."""
    tagged: bool = False
    """Each is printed over a tag, by which `verify` finds it to hold it to its record."""

    def saved(self, path: Path) -> Run[S, D] | None:
        """From a run.json, or from a run's folder."""
        file = path / RUN_FILE if os.path.lexists(path / RUN_FILE) else path
        return Run.saved(file, self.game.name, self.game.spec, self.game.data)

    def edition(
        self, source: str | None, options: SpecOptions, flags: Model, problems: Problems
    ) -> Edition[S, D]:
        changes = self.changes(flags)
        seed = changes.pop("seed", None)
        options = SpecOptions(set=options.set | changes, allow_folders=options.allow_folders)
        return edition_of(self.game, source, options, problems, seed=seed)

    def changes(self, flags: Model) -> dict[str, Any]:
        """To the spec, by those of the kind's own flags that were given."""
        given = flags.model_dump(include=set(self.keys), exclude_none=True)
        return {self.keys[flag]: value for flag, value in given.items()}


AnyKind = RunKind[Any, Any, Any]
