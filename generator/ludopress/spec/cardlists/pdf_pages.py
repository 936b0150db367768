"""Takes a PDF with a card on each page; returns its cards, each with the page that is its back."""

from pathlib import Path
from typing import Any

from ludopress.base.problems import InputError, Place, placing
from ludopress.spec import pdffile
from ludopress.spec.cardlists.kinds import page_of
from ludopress.spec.cardlists.model import CardList, Role, Row
from ludopress.spec.files import read_bytes, shown
from ludopress.spec.locales import as_text

BACKS = ("even", "odd", "first", "last", "none")
"""What `back` may say of a PDF's pages."""

_ROLES: dict[str, Role] = {"image": "image", "back": "back"}
_GLANCE = (300, 420)


def read_pdf_pages(path: Path, back: str) -> CardList:
    """``back`` is the deck's."""
    name, place = as_text(path.name), Place(shown(path))
    with placing(place), pdffile.opened(read_bytes(path, limit=pdffile.MAX_BYTES)) as document:
        last, how = len(document), back.lower()
        if not back:
            how = next((side for side in BACKS[:2] if _are_backs(document, side)), "")
    pages = range(1, last + 1)
    named = page_of(back)
    if how in ("even", "odd"):
        if last % 2:
            cause = f"the PDF has {last} pages, so not every card has a back"
            raise InputError(cause, "add the missing page, or give another --back", place=place)
        step = 1 if how == "even" else -1
        backs = {page: page + step for page in pages if page % 2 == (how == "even")}
        note = f"The {how} pages are the backs" + "; --back none makes them cards" * (not back)
    elif how in ("first", "last") or (named and named[0].casefold() == name.casefold()):
        common = (named and named[1]) or (last if how == "last" else 1)
        backs = {page: common for page in pages if page != common}
        note = f"Page {common} is the back"
    else:
        backs = dict.fromkeys(pages, 0)
        note = "Each page is a card" + "; --back even, odd, first or last names backs" * (not back)
    if not backs:
        raise InputError("the PDF has only its back", "leave out --back", place=place)
    rows = tuple(
        Row({"image": f"{name}#{page}", "back": f"{name}#{other}" if other else ""}, 1, place)
        for page, other in backs.items()
    )
    return CardList(path.stem, tuple(_ROLES), _ROLES, rows, True, (f"{note}.",), unlisted=True)


def _are_backs(document: Any, side: str) -> bool:
    """Whether every other page is the same, and those between them are not."""
    pages = len(document)
    if pages < 4 or pages % 2:
        return False

    def all_alike(start: int) -> bool:
        shots = (
            pdffile.page_pixels(document[n], _GLANCE).tobytes() for n in range(start, pages, 2)
        )
        first = next(shots)
        return all(shot == first for shot in shots)

    return all_alike(side == "even") and not all_alike(side != "even")
