"""All that one build writes. Its files are made only as they are written."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, ExitStack, nullcontext
from dataclasses import dataclass, field
from itertools import chain
from pathlib import Path
from typing import Any

from ludopress.game.spec import Opened
from ludopress.generators.edition import Edition
from ludopress.printing.components.component import inventory
from ludopress.printing.documents.document import Document, File, parts_of, streamed
from ludopress.printing.documents.output import Output, Streamed
from ludopress.printing.formats.pdf.parts import Writer
from ludopress.spec.options import BuildOptions


@dataclass(frozen=True, kw_only=True)
class Printout:
    """A step of the build takes one, and returns it with some fields replaced."""

    edition: Edition[Any, Any]
    folder: Path
    documents: Sequence[Document]
    pages: Iterable[Streamed]
    """The documents' files, and then any other sheets."""
    extras: Iterable[File]
    """What is opened, not printed."""
    tables: Iterable[File] = ()
    kit: Path | None = None
    """The folder of the whole kit, if this is only a part of it."""
    details: dict[str, Any] = field(default_factory=dict)
    """Further fields for the manifest."""
    account: str = ""
    """What to tell the user."""
    recording: Callable[[], AbstractContextManager[None]] = nullcontext
    """Entered when every file is ready, and left when they are in place."""

    def write(self) -> tuple[Path, ...]:
        """Returns what there is to print or to open."""
        edition, folder = self.edition, self.folder
        with ExitStack() as last, Output(folder, game=edition.game, edition=edition.hash) as output:
            output.details |= self.details
            output.count(inventory(parts_of(self.documents)))
            output.write_all(chain(self.pages, self.extras))
            files = tuple(folder / path for path in output.files)
            output.write("edition.json", edition.to_json(), role="edition")
            for path, blob in edition.assets.blobs.items():
                output.keep(path, blob, role="asset", kit=self.kit)
            output.write_all(self.tables)
            last.enter_context(self.recording())
        return files


def pages_of(
    documents: Sequence[Document],
    edition: Edition[Any, Any],
    options: BuildOptions,
    write_pdf: Callable[..., Writer] | None = None,
) -> Iterator[Streamed]:
    for document in documents:
        yield from streamed(
            document,
            options,
            title=edition.title,
            edition=edition.hash,
            formats=options.format,
            dpi=options.dpi,
            jobs=options.jobs,
            write_pdf=write_pdf,
        )


def extras_of(opened: Opened) -> Iterator[File]:
    if opened.game.extras:
        yield from opened.game.extras(opened.edition)
