"""Takes a card list; returns it with the roles that only its surroundings can tell."""

from collections.abc import Callable
from dataclasses import replace
from itertools import islice

from ludopress.base.problems import quoted
from ludopress.spec.cardlists import CardList, Reading, Role
from ludopress.spec.cardlists.kinds import SAMPLE, usual_kind
from ludopress.spec.cardlists.roles import find_column
from ludopress.spec.cardlists.vocabulary import answers, is_label

_MOST_TRIED = 20


def given_columns(cards: CardList, reading: Reading) -> set[str | None]:
    return {find_column(name, cards.columns) for name in reading.columns}


def with_art(cards: CardList, reading: Reading, is_picture: Callable[[str], bool]) -> CardList:
    """A column whose cells name pictures that exist is the art, whatever it is called."""
    given = given_columns(cards, reading)
    if not cards.headed and [*cards.roles.values()] == ["image", "line"] and not given:
        cells = [row.cells[cards.columns[1]] for row in islice(cards.rows, SAMPLE)]
        if usual_kind([cell for cell in cells if cell]) == "picture":
            return _with(cards, cards.columns[1], "back", "is taken for the backs")
    if cards.column("image"):
        return cards
    for column, role in cards.roles.items():
        if role in ("line", "name", "text", "type") and column not in given:
            rows = islice(cards.rows, SAMPLE)
            cells = [cell for row in rows if (cell := row.cells[column])]
            if _names_pictures(column, role, cells, is_picture):
                return _with(cards, column, "image", "names pictures, so it is taken for the art")
    return cards


def _names_pictures(
    column: str, role: Role, cells: list[str], is_picture: Callable[[str], bool]
) -> bool:
    kind, tried = usual_kind(cells), list(dict.fromkeys(cells))[:_MOST_TRIED]
    if kind == "picture":
        return any(map(is_picture, tried))
    # With no suffix, a suit or a faction that has a picture of its name must still be printed.
    own = role == "line" and kind == "words" and not is_label(column)
    return own and 3 * len(set(cells)) > 2 * len(cells) and all(map(is_picture, tried))


def with_answers(cards: CardList, reading: Reading) -> CardList:
    """An answer goes on the back of its question."""
    if cards.column("back") or not cards.headed:
        return cards
    printed = [column for column, role in cards.roles.items() if role not in ("hidden", "count")]
    question, answer = answers(printed) or ("", "")
    given = given_columns(cards, reading)
    if cards.roles.get(answer) not in ("line", "text") or answer in given:
        return cards
    cards = _with(cards, answer, "back", f"goes on the back of {quoted(question)}")
    if cards.roles[question] == "line" and question not in given and not cards.column("text"):
        role: Role = "text" if cards.column("name") or len(question) == 1 else "name"
        cards = replace(cards, roles=cards.roles | {question: role})
    return cards


def _with(cards: CardList, column: str, role: Role, why: str) -> CardList:
    note = f"{quoted(column)} {why}."
    return replace(cards, roles=cards.roles | {column: role}, notes=(*cards.notes, note))
