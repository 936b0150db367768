"""Takes an opened game; returns its documents. What would stop them printing is a problem."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from ludopress.base.problems import Problems
from ludopress.game.spec import Opened
from ludopress.printing.components.selection import selected
from ludopress.printing.documents.document import Document, check_document, in_one_kit, parts_of
from ludopress.spec.printing import Printing


def draw(opened: Opened, printing: Printing, problems: Problems) -> Sequence[Document]:
    with opened.locating(problems) as found:
        return in_one_kit(opened.game.draw(opened.edition, printing, found))


def select(
    documents: Sequence[Document], where: Mapping[str, str], problems: Problems
) -> Sequence[Document]:
    """Only the parts that `--where` picks, with no first page. After an error some may be missing,
    so nothing is picked."""
    if not where or problems.failed:
        return documents
    chosen = set(selected(parts_of(documents), where))
    return [
        replace(d, components=[p for p in d.components if p in chosen], opening=None)
        for d in documents
        if not chosen.isdisjoint(d.components)
    ]


def check_fit(
    opened: Opened, documents: Sequence[Document], printing: Printing, problems: Problems
) -> None:
    with opened.locating(problems) as found:
        for document in documents:
            with found.catching():
                check_document(document, printing, title=opened.edition.title)


def drawn(opened: Opened, printing: Printing, problems: Problems) -> Sequence[Document]:
    """The whole kit, drawn and checked."""
    documents = draw(opened, printing, problems)
    check_fit(opened, documents, printing, problems)
    return documents
