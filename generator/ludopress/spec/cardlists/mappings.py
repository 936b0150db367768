"""Takes cards written in YAML, one mapping each; returns them as a header and rows of a table."""

from ludopress.base.problems import InputError, quoted
from ludopress.spec.cardlists import limits
from ludopress.spec.cardlists.kinds import kind_of
from ludopress.spec.cardlists.table import Record, Table, tidy
from ludopress.spec.cardlists.vocabulary import roles_named
from ludopress.spec.nodes import Node

_SHAPE = 'write each card as "- name: Imp", with its other fields below the name'


def decks_in(root: Node) -> dict[str, Node]:
    """A file's lists by name: itself, unless it is a mapping of names to lists."""
    named = root.fields()
    if named and all(isinstance(item.value, list) for item in named.values()):
        return named
    return {"": root}


def fill_table(table: Table, node: Node) -> Record:
    """Add the cards to ``table``. The header holds every key, in the order of first use."""
    headings: list[str] = []
    indexes: dict[str, int] = {}
    for card in _cards(node):
        cells: dict[int, str] = {}
        for key, item in _fields(table, card).items():
            index = indexes.setdefault(tidy(key).casefold(), len(indexes))
            if index == len(headings):
                headings.append(tidy(key))
            if index in cells:
                table.error(item.place.line, f"{quoted(key)} is given twice", "keep one of them")
            cells[index] = _text(table, key, item)
        if len(headings) > limits.MAX_COLUMNS:
            raise limits.past_limit(limits.MAX_COLUMNS, "columns", card.place)
        table.add(card.place.line or 1, [cells.get(index, "") for index in range(len(headings))])
    table.width = len(headings)
    return Record(node.place.line or 1, headings, len(headings))


def _cards(node: Node) -> list[Node]:
    """A list of cards, or a mapping of each card's name to its other fields."""
    if isinstance(node.value, list):
        return node.value
    if node.value is None:
        return []
    if isinstance(node.value, dict) and all(isinstance(n.value, dict) for n in node.value.values()):
        return [_keyed(key, card) for key, card in node.value.items()]
    raise InputError("this is not a list of cards", _SHAPE, place=node.place)


def _keyed(key: str, card: Node) -> Node:
    fields = card.fields()
    heading = "_key" if "name" in roles_named(list(fields)) else "name"
    return Node({heading: Node(key, card.place)} | fields, card.place)


def _fields(table: Table, card: Node) -> dict[str, Node]:
    if isinstance(card.value, list):
        table.error(card.place.line, "this card is a list, not a mapping of fields", _SHAPE)
        return {}
    return {"name": card} if isinstance(card.value, str) else card.value or {}


def _text(table: Table, key: str, node: Node) -> str:
    if node.value is None or isinstance(node.value, str):
        return node.value or ""
    items = [item.value for item in node.value] if isinstance(node.value, list) else [node.value]
    texts = [tidy(item) for item in items if isinstance(item, str)]
    if any(isinstance(item, list | dict) for item in items):
        table.error(
            node.place.line,
            f"{quoted(key)} must be text or a list of texts, but holds more fields",
            "put text that starts with { or holds ': ' in quotes; give each field a key of its own",
        )
    sentences = any(text and kind_of(text) == "sentence" for text in texts)
    return ("\n" if sentences else ", ").join(texts)
