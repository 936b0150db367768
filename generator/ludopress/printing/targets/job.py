"""What every target is given, and how it tells of the parts that it cannot make."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any

from ludopress.base.problems import Problem, Problems, quoted
from ludopress.printing.components.component import Component, inventory
from ludopress.printing.documents.document import Document
from ludopress.printing.documents.output import Output
from ludopress.spec.measures import format_size


@dataclass(frozen=True, kw_only=True)
class Job:
    documents: Sequence[Document]
    title: str
    game: str
    edition: str
    output: Output
    problems: Problems
    advance: Callable[[int], None]
    """Is told of each further number of parts that have been dealt with."""
    jobs: int | None = 1
    """Processes to use."""
    left_out: list[dict[str, Any]] = field(default_factory=list)
    """For the manifest."""
    omissions: list[Problem] = field(default_factory=list)
    """The same, for the user."""

    def made(self, parts: Iterable[Component]) -> None:
        self.output.count(inventory(parts))

    def leave_out(self, parts: Sequence[Component], reason: str, hint: str = "") -> None:
        self.advance(len(parts))
        for name, kind, size, copies in inventory(parts):
            self.left_out.append(
                {"name": name, "kind": kind, "count": copies, "size_mm": size, "reason": reason}
            )
            what = f"{quoted(name)} ({copies:,} × {kind}, {format_size(*size)})"
            self.omissions.append(Problem(f"{what} is left out: {reason}", hint, level="warning"))
