"""Takes one entry of a spec's `decks`; returns its card lists, each with its deck's name."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from ludopress.declarative.earlier import Earlier
from ludopress.declarative.guesses import with_answers, with_art
from ludopress.declarative.model import DeckSpec
from ludopress.declarative.named_files import is_picture
from ludopress.spec.cardlists import CardList, cards_from_node, read_card_lists
from ludopress.spec.folder import Folder
from ludopress.spec.nodes import Node


def read_lists(
    name: str, spec: DeckSpec, node: Node, folder: Folder, beside: list[Path], *, has_rules: bool
) -> list[CardList]:
    """``node`` is the value of its `cards`. The file that this names is added to ``beside``."""
    earlier = Earlier.of(folder.earlier, name)
    if isinstance(spec.cards, str):
        path = folder.find(spec.cards)
        beside.append(path)

        def read(sheets: Sequence[str]) -> list[CardList]:
            reading = spec.model_copy(update={"sheets": tuple(sheets)})
            return read_card_lists(path, folder.problems, reading)

        lists = earlier.sheets(read(spec.sheets), read) if earlier else read(spec.sheets)
    else:
        lists = [cards_from_node(name, node, folder.problems, spec)]

    def settled(cards: CardList) -> CardList:
        cards = with_art(cards, spec, partial(is_picture, folder, beside[0] if beside else None))
        if not (spec.back or has_rules):
            cards = with_answers(cards, spec)
        own_name = name if len(lists) == 1 else cards.name
        if earlier:
            cards = earlier.roles(cards, own_name, spec, has_rules=has_rules)
        return cards

    return [settled(cards) for cards in lists]
