"""Finished faces: tells a list of nothing but pictures, and the size of card that they are for."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping

from ludopress.base.problems import InputError
from ludopress.declarative.decks.identity import ID_HEADINGS
from ludopress.declarative.decks.values import PICTURE_NAME
from ludopress.declarative.model import Deck
from ludopress.printing.layout.pictures import Art
from ludopress.printing.layout.pictures.held_bleed import held_bleed, stated_size
from ludopress.spec.cardlists import CardList, Role
from ludopress.spec.measures import CARD_SIZES, format_size

Size = tuple[float, float]

_POKER = CARD_SIZES["poker"]
_BY_PROPORTIONS = ("poker", "tarot", "bridge", "small-square")
_NARROWEST = 0.4
_SMALLEST, _LARGEST = 10, 250


def is_only_pictures(roles: Mapping[str, Role]) -> bool:
    printed = {role for column, role in roles.items() if column.casefold() not in ID_HEADINGS}
    return "image" in printed and printed <= {"image", "back", "count", "hidden"}


def is_finished(cards: CardList, is_picture: Callable[[str], bool]) -> bool:
    """A list of icons' names is not."""
    if cards.unlisted or not is_only_pictures(cards.roles):
        return cards.unlisted
    cells = (row.cells[cards.column("image") or ""] for row in cards.rows)
    return any(PICTURE_NAME.fullmatch(cell) or is_picture(cell) for cell in cells if cell)


def sized(deck: Deck, picture: Callable[[str], Art]) -> Deck:
    """At the size that its faces are made for. A small cut-out figure says nothing of that."""

    def faces() -> Iterator[Art]:
        for name in deck.art():
            art = picture(name)
            if art.trim and (bleed := deck.picture_bleed) is not None:
                art = art._replace(trim=(art.width - 2 * bleed, art.height - 2 * bleed))
            if deck.grounds.get(name, "white") == "white" or stated_size(art.upright()):
                yield art

    size = _commonest(faces())
    if not _SMALLEST <= min(size) <= max(size) <= _LARGEST:
        raise InputError(
            f"the pages are {format_size(*size)}, so each is hardly one card",
            "save the PDF with a card on each page, or give --size to scale each page to a card",
        )
    note = f"The faces are {format_size(*size)}; --size changes that."
    return deck.model_copy(update={"size": size, "notes": (*deck.notes, note)})


def noting_faces(deck: Deck, picture: Callable[[str], Art]) -> Deck:
    """Beside a name, a picture may be a card's art or the whole card."""
    unnamed = {column: role for column, role in deck.roles.items() if role != "name"}
    if not (is_only_pictures(unnamed) and (names := deck.art())):
        return deck
    if not all(stated_size(picture(name).upright()) for name in names):
        return deck
    note = "The pictures have a card's size; if they are whole cards, give --layout faces."
    return deck.model_copy(update={"notes": (*deck.notes, note)})


def _commonest(faces: Iterable[Art]) -> Size:
    """The size that most of them are made for, lying as most of them lie."""
    sizes: Counter[Size] = Counter()
    known: dict[tuple[float, float, bool, Size | None], Size] = {}
    wide = 0
    for art in faces:
        if (key := (art.width, art.height, art.pixels, art.trim)) not in known:
            known[key] = _size(art.upright())
        sizes[known[key]] += 1
        wide += art.width > art.height
    if not sizes or 2 * max(sizes.values()) < sizes.total():
        return _POKER
    short, long = max(sizes, key=lambda size: (sizes[size], size == _POKER))
    return (long, short) if 2 * wide > sizes.total() else (short, long)


def _size(art: Art) -> Size:
    """For one that is upright. An unusual one keeps its proportions, and fits a poker sleeve."""
    if size := stated_size(art):
        return size
    ratio = art.width / art.height
    usual = [CARD_SIZES[name] for name in _BY_PROPORTIONS]
    for size in usual:
        if abs(ratio * size[1] / size[0] - 1) < 0.01 or (size == _POKER and held_bleed(art, size)):
            return size
    if ratio < _NARROWEST:
        return _POKER
    height = min(_POKER[1], _POKER[0] / ratio)
    return round(height * ratio, 1), round(height, 1)
