"""Takes a deck and its layout; returns both, with a hidden column for each translated one."""

import json
import re

from ludopress.base.problems import Place, Problems, counted, did_you_mean, quoted
from ludopress.declarative.decks.identity import id_column
from ludopress.declarative.decks.values import PICTURE_NAME, ROLES, ink, slug
from ludopress.declarative.languages.layouts import Rewriter
from ludopress.declarative.languages.strings import Strings, has_words
from ludopress.declarative.model import Deck
from ludopress.spec.cardlists.languages import dialects, translation_of
from ludopress.spec.nodes import Node


def translated(deck: Deck, layout: Node, strings: Strings) -> tuple[Deck, Node]:
    """What has no translation is printed as it was written, with a warning."""
    originals = [column for column in deck.columns if not translation_of(column)]
    columns = {slug(column): column for column in reversed(originals)}
    columns |= {f"cell.{column}": column for column in originals}
    columns |= {deck.roles[c]: c for c in originals if deck.roles[c] in ROLES}
    twins: dict[str, str] = {}

    def twin(name: str) -> str | None:
        column = columns.get(name)
        if column is None or deck.roles[column] == "count" or column == id_column(deck):
            return None
        return twins.setdefault(column, f"_{column} ({strings.language})")

    rewriter = Rewriter(strings, deck.name, twin)
    layout = rewriter.layout(layout)
    # These reach a layout through `card.…`.
    plain = json.dumps(layout.plain())
    listed = ("line", "colour") if re.search(r"card\.(lines|others|stats)", plain) else ()
    named = ("name",) if "card.caption" in plain else ()
    for column in originals:
        if deck.roles[column] in (*listed, *named, "image", "icon", "back"):
            twin(f"cell.{column}")

    added = [_column(deck, column, strings) for column in twins]
    place = Place(deck.places[0].file) if deck.places else None
    words = [c for c in originals if deck.headed and deck.roles[c] in listed and _is_line(deck, c)]
    if deck.back and not PICTURE_NAME.fullmatch(deck.back):
        words.append(deck.back)
    changes = {
        "columns": (*deck.columns, *twins.values()),
        "roles": deck.roles | dict.fromkeys(twins.values(), "hidden"),
        "rows": tuple((*row, *cells) for row, *cells in zip(deck.rows, *added, strict=True)),
        "translated": twins,
        "labels": {word: strings.translated(word, place) for word in words},
        "own_layout": (*deck.own_layout, *sorted(f"{a}: {b}" for a, b in rewriter.words.items())),
    }
    return deck.model_copy(update=changes), layout


def _is_line(deck: Deck, column: str) -> bool:
    """Whether any card prints the column's heading."""
    index, role = deck.columns.index(column), deck.roles[column]
    cells = (row[index] for row in deck.rows)
    return column != id_column(deck) and any(c and (role == "line" or not ink(c)) for c in cells)


def _column(deck: Deck, column: str, strings: Strings) -> list[str]:
    """A cell's own translation; or that of the same words in another row; or the strings file's."""
    index, role = deck.columns.index(column), deck.roles[column]
    sources = [
        number
        for code in dialects(strings.language)
        for number, heading in enumerate(deck.columns)
        if (found := translation_of(heading)) and found[1] == code and _same(found[0], column)
    ]
    own = [next((row[n] for n in sources if row[n]), "") for row in deck.rows]
    # Sorted, so that the order of the rows does not decide between two translations.
    elsewhere = dict(sorted((row[index], c) for row, c in zip(deck.rows, own, strict=True) if c))
    cells, missing = [], []
    joined = _joined(deck, index, strings) if role == "text" and deck.worded else {}
    for number, row in enumerate(deck.rows):
        original = row[index]
        found_in = own[number] or joined.get(number)
        found_in = found_in or (original and (elsewhere.get(original) or strings.get(original)))
        cells.append(found_in or original)
        if not found_in and deck.copies[number] and _needs_translating(original, role):
            missing.append(number)
    _tell_missing(deck, column, missing, strings, has_column=bool(sources))
    return cells


def _joined(deck: Deck, text: int, strings: Strings) -> dict[int, str]:
    """For each row whose text is its effects' sentences, those translated one by one."""
    columns = {deck.columns.index(c): _column(deck, c, strings) for c in deck.worded}
    found = {}
    for number, row in enumerate(deck.rows):
        said = {row[index]: cells[number] for index, cells in columns.items()}
        if set(lines := row[text].split("\n")) <= said.keys():
            found[number] = "\n".join(said[line] for line in lines)
    return found


def _same(heading: str, other: str) -> bool:
    return heading.casefold().lstrip("@") == other.casefold().lstrip("@")


def _needs_translating(cell: str, role: str) -> bool:
    is_art = role in ("image", "icon") or PICTURE_NAME.fullmatch(cell)
    return has_words(cell) and not is_art and not (role == "colour" and ink(cell))


def _tell_missing(
    deck: Deck, column: str, rows: list[int], strings: Strings, *, has_column: bool
) -> None:
    index, language = deck.columns.index(column), strings.language
    heading = quoted(f"{column}@{language}")
    if has_column or len(rows) == 1:
        for number in rows:
            words = quoted(deck.rows[number][index], 400 if column in deck.worded else 40)
            message = f"{words} has no translation into {language}"
            strings.problems.warn(message, f"write it under {heading}", place=_place(deck, number))
    elif rows:
        strings.problems.warn(
            f"{quoted(column)} has no translation into {language}, on {counted(len(rows), 'row')}",
            f"add a column {heading}, or put its words in {strings.file}",
            place=_place(deck, rows[0]),
        )


def _place(deck: Deck, row: int) -> Place | None:
    return deck.places[row] if deck.places else None


def warn_of_strays(deck: Deck, problems: Problems) -> None:
    """A translation of a column that is not there would be passed over in silence."""
    originals = [column for column in deck.columns if not translation_of(column)]
    place = Place(deck.places[0].file) if deck.places else None
    for heading in deck.columns:
        found = translation_of(heading) if deck.roles[heading] == "hidden" else None
        if found and not any(_same(found[0], column) for column in originals):
            hint = did_you_mean(found[0], originals, otherwise="add it, with the original words")
            message = f"{quoted(heading)} is not printed, as there is no column {quoted(found[0])}"
            problems.warn(message, hint, place=place)
