"""Takes a deck; returns each row's id and revision.

Both are printed on cards that people keep, so what this file returns must never change. It reads
only what the designer wrote: a theme counts by its name, and a picture by its file as it was saved.
"""

import hashlib
import json
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from ludopress.base.problems import Problems, quoted
from ludopress.declarative.decks.own_layout import names_read
from ludopress.declarative.decks.values import FILE_ROLES, slug
from ludopress.declarative.model import Deck
from ludopress.printing.layout.text.markup import Formatted
from ludopress.spec.cardlists.kinds import page_of

# Crockford's alphabet, which has no letter that handwriting confuses with a digit.
_LETTERS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
FACES = "faces"
"""The theme for finished faces, which are known by what they show and not by their files."""
ID_HEADINGS = ("id", "_id", "card id", "card_id", "cardid")
_REVISION_LENGTH = 4

Values = Mapping[str, Any]


class Identity(NamedTuple):
    id: str
    family: str
    """The id before anything was added to tell it from its namesakes."""


def id_column(deck: Deck) -> str | None:
    by_heading = {column.casefold(): column for column in deck.columns}
    return next((by_heading[word] for word in ID_HEADINGS if word in by_heading), None)


def identities(deck: Deck, rows: Sequence[Values]) -> list[Identity]:
    """``rows`` holds each row's values for a layout. Rows that read the same share an id."""
    column, reads = id_column(deck), _cells_read(deck)
    families: dict[str, list[int]] = defaultdict(list)
    for number, values in enumerate(rows):
        given = " ".join(values[f"cell.{column}"].split()) if column else ""
        name = " ".join(values["name"].casefold().split())
        basis = name or ([] if given else _wording(deck, values, reads))
        families[given or _code([deck.name.casefold(), basis], 6)].append(number)

    found: dict[int, Identity] = {}
    for family, numbers in families.items():
        endings = [""]
        if len(numbers) > 1:
            endings = _endings([_code(_wording(deck, rows[n], reads), 12) for n in numbers])
        for number, ending in zip(numbers, endings, strict=True):
            found[number] = Identity(family + ending, family)
    return [found[number] for number in range(len(rows))]


def _endings(codes: list[str]) -> list[str]:
    """The start of each code, or all of it where that is not enough."""
    if len(set(codes)) == 1:
        return [""] * len(codes)
    sharing: dict[str, set[str]] = defaultdict(set)
    for code in codes:
        sharing[code[:3]].add(code)
    return ["-" + (code[:3] if len(sharing[code[:3]]) == 1 else code) for code in codes]


def warn_of_repeated_ids(deck: Deck, problems: Problems) -> None:
    if (column := id_column(deck)) is None or not deck.places:
        return
    index, seen = deck.columns.index(column), set[str]()
    for row, place in zip(deck.rows, deck.places, strict=True):
        if row[index] in seen:
            message = f"an earlier card has the id {quoted(row[index])} too"
            problems.warn(message, "give each its own, or an edit will change it", place=place)
        elif row[index]:
            seen.add(row[index])


def digests(deck: Deck, rows: Sequence[Values], files: Sequence[Sequence[str]]) -> Iterator[str]:
    """A hash of what each card says and shows. ``files`` names those that its layout asks for."""
    reads = _cells_read(deck)
    about = [name for name in ("card.game", "card.deck") if name in names_read(deck.own_layout)]
    held = [] if deck.picture_bleed is None else [deck.picture_bleed]
    form = [round(n, 2) for n in deck.size] + [deck.shape] * (deck.shape != "rectangle")
    look = _hash([deck.own_layout, form, deck.markup, *held]).hex()
    icons = {name.lower(): icon["icon"] for name, icon in (deck.layout.get("icons") or {}).items()}
    for values, named in zip(rows, files, strict=True):
        said = _wording(deck, values, reads, translated=True)
        names = {*named, *(values[role] for role in FILE_ROLES)}
        if icons and deck.checksums:
            inline = (word for _, cell in said for word in re.findall(r"\{([^{}]+)\}", cell))
            names |= {icons.get(word.lower(), "") for word in (*names, *inline)}
        shown = sorted(deck.checksums[name] for name in names if name in deck.checksums)
        card = [look, said, shown, values["card.back_text"], [values[n] for n in about]]
        if deck.emphasis:
            card += [cell.runs for _, cell in said if isinstance(cell, Formatted)]
        yield _hash(card).hex()


def revision(digest: str) -> str:
    return digest[:_REVISION_LENGTH]


def _cells_read(deck: Deck) -> list[str]:
    """The values by which the designer's own layout reads a column, hidden or not."""
    columns = {name for column in deck.columns for name in (slug(column), f"cell.{column}")}
    return sorted(columns & names_read(deck.own_layout))


def _wording(
    deck: Deck, values: Values, reads: list[str], *, translated: bool = False
) -> list[tuple[str, str]]:
    """A card's cells that print, in no column's order. An empty cell is as good as none."""
    said = [(name, values[name]) for name in reads if name not in FILE_ROLES]
    for column, role in deck.roles.items():
        if role not in ("hidden", "count"):
            source = deck.translated.get(column, column) if translated else column
            label = deck.labels.get(column, column) if translated else column
            key = f"line {label if deck.headed else ''}" if role == "line" else role
            cell = values[f"cell.{source}"]
            # A page has no name but its number, which changes when another is put before it.
            if role in FILE_ROLES and FACES in deck.own_layout and (translated or page_of(cell)):
                cell = deck.checksums.get(cell, cell)
            said.append((key, cell))
    if translated:
        twins = (f"cell.{deck.translated[c]}" for c in deck.translated if deck.roles[c] == "hidden")
        said += [(twin, values[twin]) for twin in twins]
    return sorted(pair for pair in said if pair[1])


def _hash(data: object) -> bytes:
    return hashlib.sha256(json.dumps(data, sort_keys=True).encode()).digest()


def _code(data: object, length: int) -> str:
    """It starts with a letter and has another, so that no spreadsheet takes it for a number."""
    first, second, *rest = _hash(data)[:length]
    letters = _LETTERS[10:]
    return letters[first % 22] + letters[second % 22] + "".join(_LETTERS[n % 32] for n in rest)
