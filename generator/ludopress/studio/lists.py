"""Takes a spec; returns its card lists as they are written, and writes edited rows back."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from ludopress.base.problems import InputError, Key, Place, Problems, quoted
from ludopress.declarative.lists.reading import read_lists
from ludopress.declarative.model import Deck, DeckSpec, DesignerSpec
from ludopress.declarative.parts.lists import as_deck
from ludopress.game.spec import Spec
from ludopress.spec.cardlists import CardList, read_card_lists
from ludopress.spec.cardlists.delimited import read_delimited
from ludopress.spec.cardlists.editing import Wanted, edited_text
from ludopress.spec.cardlists.editing_yaml import cards_in, edited_yaml
from ludopress.spec.cardlists.limits import MAX_WORKBOOK_BYTES
from ludopress.spec.cardlists.model import DELIMITERS, Row
from ludopress.spec.files import read_bytes
from ludopress.spec.folder import Folder
from ludopress.spec.resaving import SavedText
from ludopress.spec.yamlfile import parse_yaml
from ludopress.studio.drafts import Edit
from ludopress.studio.project import Project

_WORKBOOK = "A workbook is edited in its own program. Save it there, and the cards follow."
_JSON = "A JSON list is edited in the program that wrote it. Save it there, and the cards follow."
_SETS = ("standees", "tokens", "tiles", "mats", "pads", "dice")
_FACES = "These cards are finished faces, so their rows come from their files."
_MADE = "These cards come from no list that can be edited: their rows are made for them."


@dataclass(frozen=True)
class Listing:
    name: str
    """Its deck's."""
    cards: CardList
    key: Key = ()
    """That of its deck or its set in the spec, which the sheets of a workbook may share."""
    reading: DeckSpec | None = None
    path: Path | None = None
    """None for cards that are written in the spec."""
    fixed: str = ""
    """Why it cannot be edited here, if it cannot."""

    @property
    def is_yaml(self) -> bool:
        return self.path is None or self.path.suffix.lower() in (".yaml", ".yml")


def listings_of(spec: Spec[Any, Any]) -> Iterator[Listing]:
    """Those that can be read. Ask while the drafts stand in."""
    folder = Folder(spec.root, Problems(), allowed=spec.allowed)
    has_rules = bool(getattr(spec.values, "rules", None))
    for key, deck in _readings(spec):
        with suppress(InputError):
            node, beside = spec.node.nearest((*key, "cards")), list[Path]()
            lists = read_lists(key[1], deck, node, folder, beside, has_rules=has_rules)
            path = beside[0] if beside else None
            for cards in lists:
                name = key[1] if len(lists) == 1 else cards.name
                yield Listing(name, cards, key, deck, path, _why_fixed(cards, path))


def _readings(spec: Spec[Any, Any]) -> Iterator[tuple[tuple[str, str], DeckSpec]]:
    """Of its decks, and of the sets of other parts that are listed in files."""
    if isinstance(spec.values, DesignerSpec):
        yield from ((("decks", name), d) for name, d in spec.values.decks.items() if d.cards)
        for group in _SETS:
            for name, part in getattr(spec.values, group, {}).items():
                if isinstance(part.cards, str) and part.cards:
                    yield (group, name), as_deck(part)


def has_lists(spec: Spec[Any, Any] | None) -> bool:
    return bool(spec and any(_readings(spec)))


def sheets_of(spec: Spec[Any, Any], decks: Sequence[Deck]) -> dict[str, dict[str, tuple[str, ...]]]:
    """See `Project.sheets`."""
    found: dict[str, dict[str, tuple[str, ...]]] = {}
    if isinstance(spec.values, DesignerSpec) and {*spec.values.decks} != {d.name for d in decks}:
        for listing in listings_of(spec):
            if listing.key[0] == "decks":
                found.setdefault(str(listing.key[1]), {})[listing.name] = listing.cards.columns
    return {key: own for key, own in found.items() if len(own) > 1}


def as_listing(deck: Deck) -> Listing:
    """For a deck that was generated, or that an edition holds."""
    own = deck.own_columns()
    places = deck.places or [Place("")] * len(deck.rows)
    rows = tuple(
        Row({column: row[index] for column, index in own.items()}, copies, place)
        for row, copies, place in zip(deck.rows, deck.copies, places, strict=True)
    )
    return Listing(deck.name, CardList(deck.name, tuple(own), deck.roles, rows, True), fixed=_MADE)


def checked(listing: Listing, project: Project) -> Listing:
    """With the reason, if its file is one that the studio may not or cannot write."""
    if listing.fixed or not listing.reading:
        return listing
    try:
        name = _name(listing, project)
        saved = _saved(listing, read_bytes(project.root / name, limit=MAX_WORKBOOK_BYTES), name)
        if listing.is_yaml:
            cards_in(parse_yaml(saved.text, name, Problems()), _key(listing), listing.cards)
    except InputError as error:
        problem = error.problems[0]
        return replace(listing, fixed=f"It is only shown, as {problem.message}: {problem.hint}.")
    return listing


def write_rows(listing: Listing, rows: Sequence[Wanted], edit: Edit, project: Project) -> None:
    """Raises InputError unless the file then reads back as just those rows."""
    if listing.fixed:
        raise InputError(listing.fixed)
    if not rows:
        raise InputError("a list needs a card", "change this one instead")
    if not all(any(row.cells.values()) for row in rows):
        raise InputError("a row cannot be left empty", "remove it instead")
    name = _name(listing, project)
    saved = _saved(listing, edit.read(name) or b"", name)
    if listing.is_yaml:
        text = edited_yaml(saved.text, name, _key(listing), listing.cards, rows)
        edit.write(name, saved.bytes_for(text))
        return
    assert listing.path and listing.reading
    path, reading = listing.path, listing.reading
    table = read_delimited(saved.text, name, reading.delimiter, prose=path.suffix.lower() == ".txt")
    edit.write(name, saved.bytes_for(edited_text(saved.text, table, listing.cards, rows)))

    # What is guessed of a file may change with its cells. Then the spec states it.
    above = [r.line for r in table.records if r.line < (listing.cards.rows[0].place.line or 1)]
    header = above[-1] if listing.cards.headed else "none"
    called = {character: word for word, character in DELIMITERS.items()}
    delimiter = called.get(table.delimiter, "comma" if len(rows[0].cells) > 1 else "none")
    known = {"encoding": saved.codec, "header": header, "delimiter": delimiter}
    for stated in ({}, *({key: value} for key, value in known.items()), known):
        values = {key: DELIMITERS.get(str(value), value) for key, value in stated.items()}
        with edit.applied(), suppress(InputError):
            [read] = read_card_lists(path, Problems(), reading.model_copy(update=values))
            if [row.cells for row in read.rows] == [row.cells for row in rows]:
                break
    else:
        cause = f"{quoted(name)} would then be read as other cards than these"
        raise InputError(cause, "make this change in the file itself")
    if stated:
        keys: dict[Key, str] = {(*listing.key, key): str(value) for key, value in stated.items()}
        project.set_in_spec(edit, keys)


def _name(listing: Listing, project: Project) -> str:
    return project.drafts.name(project.drafts.path(str(listing.path or project.spec_name)))


def _saved(listing: Listing, data: bytes, name: str) -> SavedText:
    return SavedText(
        data, name, listing.reading.encoding if listing.path and listing.reading else None
    )


def _key(listing: Listing) -> Key:
    """Where the cards are in their YAML file, unless they are the whole of it."""
    return (*listing.key, "cards") if listing.path is None else ()


def _why_fixed(cards: CardList, path: Path | None) -> str:
    if cards.unlisted:
        return _FACES
    if path is None:
        return ""
    if read_bytes(path, limit=MAX_WORKBOOK_BYTES).startswith(b"PK\x03\x04"):
        return _WORKBOOK
    return _JSON if "json" in path.suffix.lower() else ""
