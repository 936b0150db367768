"""Takes a deck that the rules play with; returns it as it is printed, with its phrases worded."""

import re
from collections.abc import Collection, Mapping
from itertools import count

from ludopress.base.problems import Place, Problems, listed, quoted
from ludopress.declarative.decks.suits import NUMERALS, icon_name
from ludopress.declarative.decks.unprinted import is_shown, unprinted_notes
from ludopress.declarative.decks.values import slug, value_names
from ludopress.declarative.model import Deck
from ludopress.declarative.parts.spec import Marked
from ludopress.printing.layout.templates.compiled import CompiledLayout
from ludopress.printing.layout.text.codes import escaped
from ludopress.rules.program import Program
from ludopress.rules.reading.sheets import key_of
from ludopress.rules.values import NUMBER
from ludopress.rules.wording import Wording
from ludopress.spec.nodes import Node

_DESCRIBING = ("description", "desc")
"""Such a column tells what a card is, and so does not replace what it does."""
_COUNTS = {word: n for n, word in enumerate(NUMERALS)} | {"twice": 2, "both": 2, "pair": 2}


def stats_of(deck: Deck, program: Program, read: Collection[str]) -> list[str]:
    """The labelled lines that are numbers, and that the rules read."""
    return [
        column
        for column in deck.columns
        if deck.roles[column] == "line"
        and (key := key_of(column)) in read
        and program.material.columns[key].sort == NUMBER
    ]


def printed_deck(
    deck: Deck,
    program: Program,
    read: Collection[str],
    signs: Mapping[str, Marked],
    problems: Problems,
) -> Deck:
    """``read`` has the keys of the columns that the rules read."""
    material = program.material
    faces = {face.row: n for n, face in material.faces.items() if face.deck == deck.name}
    if not (faces and deck.layout):
        return deck
    layout = _compiled(deck)
    stats = stats_of(deck, program, read)
    signed = [n for n in (*material.stores, *stats) if n in signs and deck.markup != "none"]
    icons = {icon_name(name): signs[name].model_dump(exclude_none=True) for name in signed}
    markup = {name: f"{{{icon_name(name)}}}" for name in signed}
    tables = {face: material.copies_of(p) for p in material.piles.values() for face in p.holds}
    changes = {
        "copies": tuple(c * tables.get(faces.get(n, 0), 1) for n, c in enumerate(deck.copies)),
        "layout": deck.layout | {"icons": (deck.layout.get("icons") or {}) | icons},
        "stats": {column: markup.get(column, "") for column in stats},
        "names_colour": any(deck.roles[c] == "colour" and key_of(c) in read for c in deck.columns),
    }
    notes = [note for note in deck.notes if note not in set(unprinted_notes(deck, layout))]
    if changes["copies"] != deck.copies:
        notes.append("Cards that start in several piles are printed for each of them.")
    deck = deck.model_copy(update=changes)
    _warn_of_unseen(deck, layout, read, problems)
    counters = {name: icon for name, icon in markup.items() if name in material.stores}
    deck = _worded(deck, layout, program, faces, counters, problems)
    return deck.model_copy(update={"notes": (*notes, *unprinted_notes(deck, _compiled(deck)))})


def _compiled(deck: Deck) -> CompiledLayout:
    return CompiledLayout(Node.of(deck.layout, Place("")), value_names(deck), Problems())


def _warn_of_unseen(
    deck: Deck, layout: CompiledLayout, read: Collection[str], problems: Problems
) -> None:
    for index, column in enumerate(deck.columns):
        rows = [n for n, row in enumerate(deck.rows) if row[index] and deck.copies[n]]
        if rows and key_of(column) in read and not is_shown(deck, column, layout):
            hint = f'show it in the layout, with text: "{{{{ {slug(column)} }}}}"'
            if deck.roles[column] in ("hidden", "count", "back"):
                hint = f"have it printed, with columns: {{{column}: line}} in the deck"
            message = f"the rules read the column {quoted(column)}, but no card shows it"
            problems.warn(message, hint, place=deck.places[rows[0]])


def _worded(
    deck: Deck,
    layout: CompiledLayout,
    program: Program,
    faces: Mapping[int, int],
    icons: Mapping[str, str],
    problems: Problems,
) -> Deck:
    """Each phrase becomes its sentence. Those that the layout does not ask for by name join in
    the card's text, unless the designer has written that."""
    phrases = [column for column in deck.columns if key_of(column) in program.texts]
    if not phrases:
        return deck
    shown, roles = layout.shown("front"), deck.roles | dict.fromkeys(phrases, "hidden")
    by_name = shown - {"text"}  # that is the whole, even if a column of phrases is headed so
    joined = [c for c in phrases if by_name.isdisjoint((slug(c), f"cell.{c}"))]
    own = next((column for column in deck.columns if roles[column] == "text"), None)
    if own and own.casefold() in _DESCRIBING:
        roles[own], own = "line" if "flavour" in roles.values() else "flavour", None
    text = own or next(c for n in count(1) if (c := "_" * n + "text") not in deck.columns)
    if joined and "text" not in shown:
        message = f"the rules do {listed(map(quoted, joined))}, but no card shows what that does"
        hint = 'give the layout an element with text: "{{ text }}"'
        problems.warn(message, hint, place=deck.places[min(faces)])

    wording, rows = Wording(program), []
    for number, row in enumerate(deck.rows):
        cells = dict(zip(deck.columns, row, strict=True))
        face = faces.get(number, 0)
        for column in phrases:
            sentence = wording.card(key_of(column), face, icons=icons, escape=escaped)
            heading, colon, rest = sentence.partition(": ")
            if (
                colon
                and key_of(heading).split()[:1] == key_of(column).split()[:1]
                and deck.markup != "none"
            ):
                sentence = f"**{heading}:** {rest}"
            cells[column] = sentence
        if cells.get(text) and "text" in shown and (done := [c for c in phrases if cells[c]]):
            numbers = {n for column in done for n in wording.numbers(key_of(column), face)}
            facts = {int(cell) for cell in row if re.fullmatch("[0-9]{1,9}", cell)}
            if difference := _difference(cells[text], numbers, facts):
                card = quoted(program.material.faces[face].name, 40)
                problems.warn(
                    f"the {quoted(text)} of {card} {difference} {listed(map(quoted, done))}",
                    f"bots play: {' '.join(wording.card(key_of(c), face) for c in done)}",
                    place=deck.places[number],
                )
            cells |= dict.fromkeys(phrases, "")
        cells[text] = cells.get(text) or "\n".join(filter(None, map(cells.get, joined)))
        rows.append(tuple(cells.values()))
    changes = {"columns": tuple(cells), "roles": roles | {text: "text"}, "rows": tuple(rows)}
    return deck.model_copy(update=changes | {"worded": tuple(phrases)})


def _difference(text: str, played: set[int], facts: set[int]) -> str:
    """A 1 may go unsaid, as in "draw a card"; and a text may quote the card's other ``facts``."""
    repeated = {run[0].count("{") for run in re.finditer(r"(\{[^{}]+\})(?: ?\1)+", text)}
    words = re.findall(r"[0-9]{1,9}|[^\W\d]+", re.sub(r"\{[^{}]*\}|(?<=\d),(?=\d{3})", "", text))
    digits = {int(word) for word in words if word.isdecimal()}
    said = digits | repeated | {_COUNTS[word] for word in map(str.lower, words) if word in _COUNTS}
    unsaid, extra = played - said - {0, 1}, digits - played - facts
    if extra:
        return f"says {listed(map(str, sorted(extra)))}, which is not in its"
    return f"leaves out the {listed(map(str, sorted(unsaid)))} of its" if unsaid else ""
