"""Takes a deck's rows; returns its different cards, which are its copies if they are numbered."""

from collections.abc import Iterable, Iterator
from typing import Any

from ludopress.declarative.model import Deck
from ludopress.printing.layout.templates.compiled import CompiledLayout

SERIAL_VALUES = ("card.serial", "card.total")

_Values = dict[str, Any]


def different_cards(
    deck: Deck, layout: CompiledLayout, rows: Iterable[_Values]
) -> Iterator[tuple[int, _Values, int]]:
    """Each with the index of its row, and how many of it to print."""
    read = [
        name for name in SERIAL_VALUES if name in layout.inputs("front") | layout.inputs("back")
    ]
    serial, total = 0, sum(deck.copies)
    for row, (values, copies) in enumerate(zip(rows, deck.copies, strict=True)):
        if copies and not read:
            yield row, values, copies
        elif copies:
            for count in [1] * copies if "card.serial" in read else [copies]:
                serial += count
                own: _Values = values | {"card.serial": serial, "card.total": total}
                if "card.digest" in own:  # as with `card.number`, a new number is printed again
                    own["card.digest"] += "".join(f"#{own[name]}" for name in read)
                yield row, own, count
