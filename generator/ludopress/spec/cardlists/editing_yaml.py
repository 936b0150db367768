"""Takes the text of a list in YAML and the rows that it should hold; returns the new text."""

from collections.abc import Sequence
from typing import Any

from ludopress.base.problems import InputError, Key, Problems
from ludopress.spec.cardlists.editing import Wanted
from ludopress.spec.cardlists.model import CardList
from ludopress.spec.cardlists.table import tidy
from ludopress.spec.nodes import Node
from ludopress.spec.rewriting import reshaped
from ludopress.spec.spans import removed, spans
from ludopress.spec.yamlfile import parse_yaml

_WHOLE = "ludopress-cards"
_ELSEWHERE = "edit it in your text editor"


def cards_in(root: Node, key: Key, cards: CardList) -> Key:
    """Where the list is, at ``key`` or just below. It must be a plain mapping for each row."""
    node = root.nearest(key)
    lists = {(*key, name): item for name, item in node.fields().items()} or {key: node}
    lines = [row.place.line for row in cards.rows]
    for found, item in lists.items():
        if isinstance(item.value, list) and [card.place.line for card in item.value] == lines:
            values = [value.value for card in item.value for value in card.fields().values()]
            is_plain = not any(isinstance(value, list | dict) for value in values)
            if is_plain and all(card.fields() for card in item.value):
                return found
    raise InputError(
        'its cards are not each written as "- name: Imp", with plain values', _ELSEWHERE
    )


def edited_yaml(text: str, file: str, key: Key, cards: CardList, rows: Sequence[Wanted]) -> str:
    """New rows must come last."""
    root = parse_yaml(text, file, Problems())
    key, wanted, heading = cards_in(root, key, cards), root.plain(), ""
    if not key:  # only a mapping can be reshaped
        at, heading = text.rfind("\n", 0, spans(text)[0].start) + 1, f"{_WHOLE}:\n"
        text, key, wanted = text[:at] + heading + text[at:], (_WHOLE,), {_WHOLE: wanted}
    items = wanted
    for step in key:
        items = items[step]
    kept = {row.origin for row in rows}
    for gone in reversed([number for number in range(len(items)) if number not in kept]):
        *_, parent, span = spans(text, (*key, gone))
        text = removed(text, parent, span)
    items[:] = [
        {c: cell for c, cell in row.cells.items() if cell}
        if row.origin is None
        else _with_cells(items[row.origin], cards.rows[row.origin].cells, row, is_first=not number)
        for number, row in enumerate(rows)
    ]
    return reshaped(text, file, wanted).replace(heading, "", 1)


def _with_cells(item: dict[str, Any], old: dict[str, str], row: Wanted, *, is_first: bool) -> Any:
    """The first card gives a new column its key, even with no value."""
    keys = {" ".join(tidy(key).split()).casefold(): key for key in item}
    changed = {
        c: cell for c, cell in row.cells.items() if cell != old.get(c, None if is_first else "")
    }
    return item | {keys.get(column.casefold(), column): cell for column, cell in changed.items()}
