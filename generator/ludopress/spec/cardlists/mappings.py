"""Takes cards written in YAML or JSON; returns them as a header and rows of a table."""

from collections.abc import Iterator

from ludopress.base.problems import InputError, quoted
from ludopress.spec.cardlists import limits
from ludopress.spec.cardlists.kinds import kind_of
from ludopress.spec.cardlists.table import Record, Table, tidy
from ludopress.spec.cardlists.vocabulary import meanings, roles_named
from ludopress.spec.nodes import Node

SHAPE = (
    'write each card as "- name: Imp", with its other fields below the name; '
    'or in JSON as [{"name": "Imp"}]'
)


def decks_in(root: Node) -> tuple[dict[str, Node], list[str]]:
    """A file's lists by name, and the keys beside them that hold none.

    A file is its own list, unless it is a mapping of names to lists.
    """
    named = root.fields()
    if by_column := _by_column(named):
        return {"": Node(by_column, root.place)}, []
    if len(named) == 1 and _holds_cards(only := next(iter(named.values()))):
        return decks_in(only)  # {"data": {"cards": […]}}
    lists = {key: item for key, item in named.items() if isinstance(item.value, list)}
    if len(lists) < len(named):
        # Beside a title or a version, a list of plain words is more likely tags than a deck.
        is_card = {"name", "text"} <= roles_named(list(named))
        lists = {
            key: item
            for key, item in lists.items()
            if key.casefold() == "cards" or is_grid(item) or (_is_of_mappings(item) and not is_card)
        }
    if not lists and (keyed := named.get("cards")) and _is_keyed(keyed):
        lists = {"cards": keyed}
    return (lists, [key for key in named if key not in lists]) if lists else ({"": root}, [])


def is_grid(node: Node) -> bool:
    """Whether it is a list of rows, as a sheet has, and not of cards."""
    rows = node.value if isinstance(node.value, list) else []
    return bool(rows) and all(isinstance(row.value, list) for row in rows)


def fill_grid(table: Table, node: Node) -> None:
    for row in _items(node):
        table.add(row.place.line or 1, [_text(table, "a cell", cell) for cell in _items(row)])


def fill_table(table: Table, node: Node) -> Record:
    """Add the cards to ``table``. The header holds every key, in the order of first use."""
    headings: list[str] = []
    indexes: dict[str, int] = {}
    for card in _cards(node):
        cells: dict[int, str] = {}
        for key, item in _flat(_fields(table, card)):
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


def _items(node: Node) -> list[Node]:
    return node.value if isinstance(node.value, list) else list(node.fields().values())


def _is_of_mappings(node: Node) -> bool:
    return isinstance(node.value, list) and any(item.fields() for item in node.value)


def _is_keyed(node: Node) -> bool:
    return bool(node.fields()) and all(isinstance(card.value, dict) for card in _items(node))


def _holds_cards(node: Node) -> bool:
    """Whether a lone entry is a wrapping, and not a card under its name."""
    if roles_named(list(node.fields())) and "cards" not in node.fields():
        return False
    return _is_keyed(node) or any(map(_is_of_mappings, node.fields().values()))


def _by_column(named: dict[str, Node]) -> list[Node]:
    """The cards of a table that is written a column at a time, as data frames are saved."""
    keys = [key for key in named if not key.casefold().endswith("cards")]
    if len(roles_named(keys)) < 2:
        return []
    columns = [_items(item) for item in named.values()]
    numbered = all(key.isdecimal() for item in named.values() for key in item.fields())
    if not numbered or len(set(map(len, columns))) > 1:
        return []
    if any(cell.fields() for column in columns for cell in column):
        return []
    rows = zip(*columns, strict=True)
    return [Node(dict(zip(named, row, strict=True)), row[0].place) for row in rows]


def _cards(node: Node) -> list[Node]:
    """A list of cards, or a mapping of each card's name to its other fields."""
    if isinstance(node.value, list):
        return node.value
    if node.value is None:
        return []
    if isinstance(node.value, dict) and all(isinstance(n.value, dict) for n in node.value.values()):
        return [_keyed(key, card) for key, card in node.value.items()]
    raise InputError("this is not a list of cards", SHAPE, place=node.place)


def _keyed(key: str, card: Node) -> Node:
    fields = card.fields()
    heading = "_key" if "name" in roles_named(list(fields)) else "name"
    return Node({heading: Node(key, card.place)} | fields, card.place)


def _fields(table: Table, card: Node) -> dict[str, Node]:
    if isinstance(card.value, list):
        table.error(card.place.line, "this card is a list, not a mapping of fields", SHAPE)
        return {}
    return {"name": card} if isinstance(card.value, str) else card.value or {}


def _flat(fields: dict[str, Node], outer: str = "") -> Iterator[tuple[str, Node]]:
    """The fields of a group such as ``stats`` are columns too, under their own names if those
    are free."""
    for key, item in fields.items():
        if not _is_group(key, item):
            yield outer + key, item
            continue
        others = [inner for name, inner in fields.items() if name != key]
        taken = {*fields, *(name for inner in others for name in inner.fields())}
        apart = outer or key.startswith("_") or meanings(key) or taken & item.fields().keys()
        yield from _flat(item.fields(), f"{outer}{key} " if apart else "")


def _is_group(key: str, node: Node) -> bool:
    """Without quotes, YAML takes the text ``{coin}`` for a mapping too."""
    is_text = "text" in roles_named([key])
    return not is_text and any(item.value is not None for item in node.fields().values())


def _text(table: Table, key: str, node: Node) -> str:
    if node.value is None or isinstance(node.value, str):
        return node.value or ""
    items = node.value if isinstance(node.value, list) else [node] * bool(node.value)
    if items and all(len(item.fields()) > 1 and _is_group("", item) for item in items):
        return "\n".join(_entry(table, key, item) for item in items)
    texts = [tidy(item.value) for item in items if isinstance(item.value, str)]
    if any(isinstance(item.value, list | dict) for item in items):
        table.error(
            node.place.line,
            f"{quoted(key)} must be text or a list of texts, but holds more fields",
            "put text that starts with { or holds ': ' in quotes; give each field a key of its own",
        )
    sentences = any(text and kind_of(text) == "sentence" for text in texts)
    return ("\n" if sentences else ", ").join(texts)


def _entry(table: Table, key: str, node: Node) -> str:
    """One of several attacks, say: its values in a line."""
    return " · ".join(filter(None, (_text(table, key, item) for item in _items(node))))
